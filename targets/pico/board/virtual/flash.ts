// Espruino's Flash and Storage modules, over the memory that holds the saves.
import {
  SECTOR_ADDRESS,
  SECTOR_BYTES,
  SPARE_FILE,
  SPARE_LABEL,
} from '../../../../drivers/save/store.ts';
import type { StorageFile } from '../../build/storage.ts';
import {
  SECTOR_START,
  SPARE_START,
  spareFileOf,
  type FlashMemory,
} from '../../../node/flash-memory.ts';
import { BoardFault, hex } from '../fault.ts';

const ERASED = 0xff;

export function createFlashModule(
  memory: FlashMemory,
  hasSector: boolean,
): Omit<Espruino.Flash, 'getPage'> {
  const locate = (address: number, length: number): number => {
    const offset = address - SECTOR_ADDRESS;
    if (hasSector && offset >= 0 && offset + length <= SECTOR_BYTES) return SECTOR_START + offset;
    throw new BoardFault(
      'Flash',
      `${length} bytes at ${hex(address)} are not free. Keep to what Flash.getFree() offers.`,
    );
  };
  return {
    getFree: () => (hasSector ? [{ addr: SECTOR_ADDRESS, length: SECTOR_BYTES }] : []),
    read(length, address) {
      const at = locate(address, length);
      return new Uint8Array(memory.bytes.subarray(at, at + length));
    },
    write(data: string, address) {
      memory.program(locate(address, data.length), Buffer.from(data, 'latin1'));
    },
    erasePage(address) {
      locate(address, 1);
      memory.eraseSector();
    },
  };
}

function forbid(call: string): never {
  throw new BoardFault(
    'Storage',
    `${call} would create, delete or move a file, and a power cut during that can erase the ` +
      `program. Write only into the erased bytes of ${SPARE_FILE}, after its label.`,
  );
}

export function createStorageModule(
  memory: FlashMemory,
  files: readonly StorageFile[],
): Pick<Espruino.Storage, 'read' | 'write'> &
  Record<'erase' | 'eraseAll' | 'compact' | 'writeJSON' | 'open', () => never> {
  const contents = (name: string): Uint8Array | undefined =>
    name === SPARE_FILE ? spareFileOf(memory) : files.find((file) => file.name === name)?.bytes;
  return {
    read(name, offset = 0, length = 0) {
      const bytes = contents(name)?.subarray(offset, length > 0 ? offset + length : undefined);
      return bytes && Buffer.from(bytes).toString('latin1');
    },
    write(name, data: string, offset: number) {
      if (name !== SPARE_FILE || !(offset >= SPARE_LABEL.length)) forbid(`this write to ${name}`);
      const target = spareFileOf(memory).subarray(offset, offset + data.length);
      if (target.length < data.length || target.some((byte) => byte !== ERASED)) {
        throw new BoardFault(
          'Storage',
          `${name} has no ${data.length} erased bytes at ${offset}. Read before writing.`,
        );
      }
      memory.program(SPARE_START + offset - SPARE_LABEL.length, Buffer.from(data, 'latin1'));
      return true;
    },
    erase: () => forbid('erase'),
    eraseAll: () => forbid('eraseAll'),
    compact: () => forbid('compact'),
    writeJSON: () => forbid('writeJSON'),
    open: () => forbid('open'),
  };
}
