// Espruino's console on loopback, with a Storage that is as particular as the real one.
import { createServer } from 'node:net';
import { createContext, runInContext } from 'node:vm';
import { SECTOR_ADDRESS, SECTOR_BYTES } from '../../../../drivers/save/store.ts';
import { checksum } from '../../../../targets/node/flash-memory.ts';
import { READY_FILE } from '../../../../tools/compiler/espruino/split/files.ts';

const INPUT_BUFFER_BYTES = 1024;
const STORAGE_ADDRESS = 0x08004000;
const STORAGE_BYTES = 49_152;

/** A build's files, from the text of its boot file and of each module. */
export const buildOf = (boot, modules = {}) =>
  Object.entries({ '.bootcde': `"statecade-";${boot}`, ...modules, [READY_FILE]: '1' }).map(
    ([name, text]) => ({ name, bytes: Buffer.from(text, 'latin1') }),
  );

export class StandIn {
  files = new Map();
  sector = Buffer.alloc(SECTOR_BYTES, 0xff);
  env = { BOARD: 'PICO_R1_3', VERSION: '2v29', SERIAL: '12-34' };
  /** The cable is pulled at this many more lines. */
  linesLeft = Infinity;
  spoils = undefined;
  /** The last of Storage's three pages, until a compaction finds that a file has reached it. */
  isHalfErased = false;
  boots = true;
  globals = {};
  /** The name of each file that is made, and `compact`. */
  work = [];
  #erasedBytes = 0;

  get runsProgram() {
    const isReleased = this.files.get('.bootcde')?.toString('latin1').startsWith('/**/');
    return this.boots && this.files.has('.bootcde') && (isReleased || this.files.has(READY_FILE));
  }

  get #hasReachedLastPage() {
    return this.#storage.getFree() < STORAGE_BYTES / 3;
  }

  #context = createContext();

  #storage = {
    list: () => [...this.files.keys()],
    erase: (name) => {
      this.#erasedBytes += this.files.get(name)?.length ?? 0;
      this.files.delete(name);
    },
    compact: () => {
      this.work.push('compact');
      this.isHalfErased &&= !this.#hasReachedLastPage;
      this.#erasedBytes = 0;
    },
    getFree: () =>
      [...this.files.values()].reduce(
        (free, file) => free - file.length - 32,
        STORAGE_BYTES - this.#erasedBytes,
      ),
    read: (name, at = 0, length = 1e6) => this.files.get(name)?.toString('latin1', at, at + length),
    write: (name, text, at, size) => {
      if (at === 0) this.work.push(name);
      if (at === 0) this.files.set(name, Buffer.alloc(size ?? text.length, 0xff));
      const file = this.files.get(name);
      if (!file || at + text.length > file.length) throw new Error('Too much data for file size');
      const isInRemains = this.isHalfErased && this.#hasReachedLastPage && at > 0;
      if (isInRemains || file.subarray(at, at + text.length).some((byte) => byte !== 0xff))
        throw new Error('File already written');
      file.write(text, at, 'latin1');
      if (this.spoils === name) file[at + text.length - 1] ^= at > 2 ? 1 : 0;
      return true;
    },
  };

  #flash = {
    getFree: () => [{ addr: SECTOR_ADDRESS }],
    read: (length, address) => {
      if (address >= SECTOR_ADDRESS)
        return this.sector.subarray(address - SECTOR_ADDRESS).subarray(0, length);
      const isInLastPage = address - STORAGE_ADDRESS >= (STORAGE_BYTES * 2) / 3;
      return Buffer.alloc(length, this.isHalfErased && isInLastPage ? 0xfe : 0xff);
    },
  };

  /** Gives the globals. The console only pretends to run, and an uploaded module really does. */
  #boot() {
    const program = this.files.get('.bootcde')?.toString() ?? '';
    if (!program.startsWith('/*statecade upload*/'))
      return this.runsProgram ? { statecade: '1.2.3' } : {};
    const globals = createContext({ atob, exports: {} });
    globals.global = globals;
    globals.require = (name) => (runInContext(`${this.files.get(name)}`, globals), globals.exports);
    runInContext(program, globals);
    return globals;
  }

  #run(line, print) {
    let next;
    Object.assign(this.#context, {
      print,
      atob,
      btoa,
      global: this.globals,
      process: {
        env: { STORAGE: STORAGE_BYTES, ...this.env },
        memory: () => ({ flash_code_start: STORAGE_ADDRESS }),
      },
      E: {
        sum: (bytes) => bytes.reduce((sum, byte) => sum + byte, 0),
        CRC32: checksum,
        toString: (bytes) => bytes.toString('latin1'),
      },
      require: (name) => (name === 'Flash' ? this.#flash : this.#storage),
      reset: () => void (next = {}),
      load: () => void (next = this.#boot()),
    });
    runInContext(line, this.#context);
    this.globals = next ?? this.globals;
  }

  async listen() {
    this.server = createServer((socket) => {
      let typed = '';
      socket.setEncoding('latin1').on('error', () => {});
      socket.on('data', (text) => {
        const lines = (typed + text).split('\n');
        typed = lines.pop();
        for (const line of lines) {
          if (this.linesLeft-- <= 0) return socket.destroy();
          if (line.length > INPUT_BUFFER_BYTES || this.isMute) continue;
          this.#run(line.split('\x03').at(-1).replace('\x10', ''), (output) =>
            socket.write(`${this.isNoisy ? output.replace('[', '?') : output}\r\n>`, 'latin1'),
          );
        }
      });
    });
    await new Promise((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    this.port = `tcp://127.0.0.1:${this.server.address().port}`;
    return this;
  }
}
