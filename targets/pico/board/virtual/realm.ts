// Where the built program runs: a JavaScript realm with only the built-ins that Espruino has.
import vm from 'node:vm';
import {
  isBuiltIn,
  KINDS,
  STATICS,
  UNIVERSAL_MEMBERS,
} from '../../../../tools/compiler/espruino/built-ins.ts';
import { BOOT_FILE, type StorageFile } from '../../build/storage.ts';
import { link } from './link.ts';

type Program = (...natives: unknown[]) => void;

const TYPED_ARRAY_FIELDS = ['buffer', 'byteLength', 'byteOffset'];

/** Espruino's members for each standard prototype, by an expression that reaches it. */
const PROTOTYPES: Record<string, Iterable<string>> = {
  'Object.prototype': [],
  'Array.prototype': KINDS.array.methods,
  'String.prototype': KINDS.string.methods,
  'Number.prototype': KINDS.number.methods,
  'Function.prototype': KINDS.function.methods,
  'Uint8Array.__proto__': [],
  'Uint8Array.prototype.__proto__': [...KINDS['typed array'].methods, ...TYPED_ARRAY_FIELDS],
};

function createRealm(): vm.Context {
  const context = vm.createContext();
  const strip = (holder: string, keeps: (name: string) => boolean): void => {
    const object = vm.runInContext(holder, context) as object;
    for (const name of Object.getOwnPropertyNames(object)) {
      if (!keeps(name) && !UNIVERSAL_MEMBERS.has(name)) Reflect.deleteProperty(object, name);
    }
  };
  for (const [holder, members] of [...Object.entries(PROTOTYPES), ...STATICS]) {
    const kept = new Set(members);
    const exists = vm.runInContext(`typeof ${holder} !== 'undefined'`, context) as boolean;
    if (exists) strip(holder, (name) => kept.has(name));
  }
  strip('globalThis', isBuiltIn);
  // Without this, V8 gives errors no stack.
  vm.runInContext('Error.stackTraceLimit = 30', context);
  return context;
}

export const BODY_START = "(() => { 'use strict'; ";
export const bodyFor = (code: string): string => `${BODY_START}${code}\n})();`;

let realm: vm.Context | undefined;
const programs = new WeakMap<readonly StorageFile[], Program>();

/**
 * Runs the boot file with these natives as its globals. The files are compiled once, as the body of
 * a strict function, so that every boot shares V8's optimised code but none of its variables.
 */
export function boot(files: readonly StorageFile[], natives: Record<string, unknown>): void {
  let program = programs.get(files);
  if (!program) {
    const body = bodyFor(link(files));
    const options = { filename: BOOT_FILE, parsingContext: (realm ??= createRealm()) };
    program = vm.compileFunction(body, Object.keys(natives), options) as Program;
    programs.set(files, program);
  }
  program(...Object.values(natives));
}
