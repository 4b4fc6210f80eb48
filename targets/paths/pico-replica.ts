import type { ConfiguredSetup } from '../node/setup.ts';
import { createPicoDevice } from '../pico/board/virtual/index.ts';
import type { StorageFile } from '../pico/build/storage.ts';
import type { Replica } from './compare.ts';
import { ConsoleReplica, startOf } from './console-system.ts';

export function picoReplica(
  files: StorageFile[],
  preamble: string[],
  setup: ConfiguredSetup,
): Replica {
  const start = startOf(preamble, setup);
  return new ConsoleReplica(createPicoDevice({ ...start, files }), start.memory);
}
