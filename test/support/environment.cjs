// Runs a suite among Node's own globals. In Jest's usual sandbox every global is slow to reach, and
// each suite must load and warm up XState, Babel and the rest again. runtime.cjs is the other half.
const { AsyncLocalStorage } = require('node:async_hooks');
const { ModuleMocker } = require('jest-mock');

/** jest-circus makes a store for each suite, and each that is left on slows every later promise. */
const stores = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  stores.add(this);
  return run.apply(this, args);
};

const CIRCUS_GLOBALS = /^(JEST_STATE_SYMBOL|EVENT_HANDLERS|TEST_TIMEOUT_SYMBOL|RETRY_.*)$/;

module.exports = class {
  isPlainNode = true;
  global = globalThis;
  moduleMocker = new ModuleMocker(globalThis);
  #console = console;
  #exit = process.exit;
  #env = { ...process.env };

  getVmContext() {
    return null;
  }

  /** Jest has put in a console that ends with the suite, but XState keeps the first that it sees. */
  async setup() {
    globalThis.console = this.#console;
  }

  async teardown() {
    process.exit = this.#exit;
    for (const name in process.env) if (!(name in this.#env)) delete process.env[name];
    Object.assign(process.env, this.#env);
    for (const key of Object.getOwnPropertySymbols(globalThis))
      if (CIRCUS_GLOBALS.test(key.description)) delete globalThis[key];
    for (const store of stores) store.disable();
    stores.clear();
  }
};
