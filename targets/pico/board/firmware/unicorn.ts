// The system's Unicorn library, through koffi. Both are optional, so they are loaded on demand.
import { createRequire } from 'node:module';
import type * as Koffi from 'koffi';
import { UserError } from '../../../../tools/errors/user-error.ts';

/** An address in the host's memory. */
export type Pointer = number | bigint;

const LIBRARIES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'libunicorn.2.dylib',
  win32: 'unicorn.dll',
};

const SIGNATURES = {
  open: 'int uc_open(int, int, _Out_ size_t *)',
  close: 'int uc_close(size_t)',
  control: 'int uc_ctl(size_t, int, ...)',
  mapMemory: 'int uc_mem_map_ptr(size_t, uint64_t, size_t, uint32_t, void *)',
  mapRegisters: 'int uc_mmio_map(size_t, uint64_t, size_t, void *, size_t, void *, size_t)',
  addHook: 'int uc_hook_add(size_t, _Out_ size_t *, int, void *, size_t, uint64_t, uint64_t, ...)',
  start: 'int uc_emu_start(size_t, uint64_t, uint64_t, uint64_t, size_t)',
  readRegister: 'int uc_reg_read(size_t, int, void *)',
  writeRegister: 'int uc_reg_write(size_t, int, void *)',
  newContext: 'int uc_context_alloc(size_t, _Out_ size_t *)',
  saveContext: 'int uc_context_save(size_t, size_t)',
  restoreContext: 'int uc_context_restore(size_t, size_t)',
  freeContext: 'int uc_context_free(size_t)',
};

const CALLBACKS = {
  read: ['uint64_t', ['size_t', 'uint64_t', 'uint32_t']],
  write: ['void', ['size_t', 'uint64_t', 'uint32_t', 'uint32_t']],
  block: ['void', []],
  protected: ['bool', ['size_t', 'int', 'uint64_t', 'int', 'uint32_t']],
} as const;

export type Unicorn = Record<keyof typeof SIGNATURES, (...args: unknown[]) => number> & {
  explain: (code: number) => string;
  callback: (kind: keyof typeof CALLBACKS, handler: (...args: number[]) => unknown) => bigint;
  release: (callback: bigint) => void;
  view: (address: Pointer, bytes: number) => ArrayBuffer;
};

function loadKoffi(): typeof Koffi {
  try {
    return createRequire(import.meta.url)('koffi') as typeof Koffi;
  } catch (cause) {
    throw new UserError(
      'The emulator needs the optional "koffi" package. Install again without --omit=optional.',
      { cause },
    );
  }
}

function loadLibrary(koffi: typeof Koffi, name: string): Koffi.LibraryHandle {
  try {
    return koffi.load(name);
  } catch (cause) {
    throw new UserError(
      `The emulator needs the Unicorn 2 library, and ${name} could not be loaded. Install it with ` +
        '"apt install libunicorn2" or "brew install unicorn", or get it from ' +
        'https://www.unicorn-engine.org/download/ and set STATECADE_UNICORN to its file.',
      { cause },
    );
  }
}

function bind(file: string): Unicorn {
  const koffi = loadKoffi();
  const library = loadLibrary(koffi, file);
  const functions = Object.entries(SIGNATURES).map(([name, text]) => [name, library.func(text)]);
  return {
    ...(Object.fromEntries(functions) as Unicorn),
    explain: library.func('const char *uc_strerror(int)') as Unicorn['explain'],
    callback(kind, handler) {
      const [result, parameters] = CALLBACKS[kind];
      return koffi.register(handler, koffi.pointer(koffi.proto(result, [...parameters])));
    },
    release: koffi.unregister,
    view: (address, bytes) => koffi.view(BigInt(address), bytes),
  };
}

const bound = new Map<string, Unicorn>();

/** Throws a UserError that says how to get whatever is missing. */
export function loadUnicorn(): Unicorn {
  const file = process.env.STATECADE_UNICORN || (LIBRARIES[process.platform] ?? 'libunicorn.so.2');
  if (!bound.has(file)) bound.set(file, bind(file));
  return bound.get(file)!;
}
