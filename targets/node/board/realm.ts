// Where the built program runs: a JavaScript realm with only the built-ins that Espruino has.
import vm from 'node:vm';
import { detokenise } from '../../pico/build/tokens.ts';
import { BUILT_INS } from './built-ins.ts';
import { BoardFault } from './fault.ts';
import type { StorageFile } from './flash.ts';

type Program = (...natives: unknown[]) => void;

const BOOT_FILE = '.bootcde';
const ON_EVERY_OBJECT = ['constructor', 'length', 'prototype'];

function createRealm(): vm.Context {
  const context = vm.createContext();
  for (const [holder, names] of Object.entries(BUILT_INS)) {
    const kept = JSON.stringify([...ON_EVERY_OBJECT, ...names.split(/\s+/)]);
    vm.runInContext(
      `for (const name of Object.getOwnPropertyNames(${holder}))
        if (!${kept}.includes(name)) delete ${holder}[name];`,
      context,
    );
  }
  return context;
}

let realm: vm.Context | undefined;
const programs = new WeakMap<Uint8Array, Program>();

/**
 * Runs the boot file with these natives as its globals. The file is compiled once, as the body of
 * a strict function, so that every boot shares V8's optimised code but none of its variables.
 */
export function boot(files: readonly StorageFile[], natives: Record<string, unknown>): void {
  const bytes = files.find((file) => file.name === BOOT_FILE)?.bytes;
  if (!bytes) throw new BoardFault('Storage', `there is no ${BOOT_FILE}. Pass the build's files.`);
  let program = programs.get(bytes);
  if (!program) {
    const body = `(() => { 'use strict'; ${detokenise(bytes)}\n})();`;
    const options = { filename: BOOT_FILE, parsingContext: (realm ??= createRealm()) };
    program = vm.compileFunction(body, Object.keys(natives), options) as Program;
    programs.set(bytes, program);
  }
  program(...Object.values(natives));
}
