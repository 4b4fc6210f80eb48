// Runs one machine twice, under real XState and compiled, and records all that can be observed.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as xstate from 'xstate';
import { tokenise } from '../../../tools/compiler/espruino/tokens.ts';
import { compileCharts } from '../../../tools/compiler/index.ts';
import { bundleModule } from '../../../tools/compiler/module.ts';
import { textFile } from '../../targets/pico/interpreter/interpreter.ts';

const IMPORTS = `and, assertEvent, assign, cancel, createActor, createMachine, emit, enqueueActions,
  forwardTo, fromCallback, fromObservable, fromPromise, fromTransition, log as logs, not, or, raise,
  sendParent, sendTo, setup, spawnChild, stateIn, stopChild, toPromise, waitFor`;

export const DRIVER = readFileSync('test/tools/compiler/driver.js', 'utf8');
const GLOBALS = ['log', 'burn', 'Date', 'setTimeout', 'clearTimeout'];

/** `source` defines `machine`, and may call `log` and `burn`. */
export const withImports = (source) => `import { ${IMPORTS} } from 'xstate';\n${source}\n`;

export const moduleOf = (source) =>
  `${withImports(source)}const make = (options) => createActor(machine, options);\nexport { make };`;

export const compile = (source, options = {}) => compileCharts(moduleOf(source), options);

/** A string stands for an event of that type. driver.js has the other steps. */
export const planOf = (steps, options) => ({
  tags: [],
  states: [],
  offers: [],
  ...options,
  // Copied, since a machine may change an event.
  steps: steps.map((step) =>
    typeof step === 'string' ? { type: step } : JSON.parse(JSON.stringify(step)),
  ),
});

/** Runs a module, compiled or not, and gives its `make`. */
export function makerIn(code, globals = {}) {
  const body = code
    .replace(
      /import \{([^}]*)\} from 'xstate';/,
      (_, names) => `const {${names.replace(' as ', ': ')}} = xstate;`,
    )
    .replace(/export \{[^}]*\};/, '');
  const run = new Function('xstate', ...Object.keys(globals), `{${body}\nreturn make;}`);
  return run(xstate, ...Object.values(globals));
}

export function observe(code, steps, { onNodes = () => {}, ...options } = {}) {
  const driver = {};
  new Function('exports', DRIVER)(driver);
  return new Promise((done, fail) => {
    const trace = [];
    const world = driver.createWorld((line) => {
      trace.push(line.slice(1));
      if (line.includes('"END"')) done(trace);
    });
    const make = makerIn(code, Object.fromEntries(GLOBALS.map((name) => [name, world[name]])));
    const inspect = ({ snapshot }) => snapshot?._nodes && onNodes(snapshot._nodes);
    const onXstate = code.includes("from 'xstate'") && { clock: world, inspect };
    const later = (work) => new Promise(setImmediate).then(work).catch(fail);
    driver.drive(world, (given) => make({ ...given, ...onXstate }), planOf(steps, options), later);
  });
}

/** What `statecade compile` writes. */
export async function builtModule(source, { lean, alwaysTable, board } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'statecade-machine-'));
  const file = join(folder, 'machine.js');
  writeFileSync(
    file,
    `/* global log, burn */\n${withImports(source)}export { machine as default };`,
  );
  try {
    return (await bundleModule(file, { withMap: false, lean, alwaysTable, board })).code;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** As `observe`, for the built module on a real interpreter: one trace as text, and one tokenised. */
export async function observeOn(interpreter, source, steps, options = {}) {
  const code = await builtModule(source, options);
  const main = `(function () {
    var wait = setTimeout, driver = require('driver'), world = driver.createWorld(print);
    ${JSON.stringify(GLOBALS)}.forEach((name) => (global[name] = world[name]));
    driver.drive(world, require('chart').createActor, ${JSON.stringify(planOf(steps, options))}, (work) => Promise.resolve().then(() => wait(work, 0)));
  })();`;
  const run = async (bytes) => {
    const files = [
      { name: 'chart', bytes },
      textFile('driver', DRIVER),
      textFile('.bootcde', main),
    ];
    const lines = await interpreter.boot(files, /"END"/);
    return lines.flatMap((line) => /@(\[.*)/.exec(line)?.[1] ?? []);
  };
  return Promise.all([Buffer.from(code, 'latin1'), tokenise(code)].map(run));
}

/** Returns the trace, for a test to check that the run did what it meant to. */
export async function expectSameAsXstate(source, steps, options) {
  const expected = await observe(moduleOf(source), steps, options);
  expect(await observe(compile(source, options), steps, options)).toEqual(expected);
  return expected.join('\n');
}
