// Espruino's console on loopback, with a Storage that is as particular as the real one.
import { createServer } from 'node:net';
import { createContext, runInContext } from 'node:vm';
import { SECTOR_ADDRESS, SECTOR_BYTES } from '../../../../drivers/save/store.ts';
import { checksum } from '../../../../targets/node/flash-memory.ts';
import { READY_FILE } from '../../../../tools/compiler/espruino/split/files.ts';

const INPUT_BUFFER_BYTES = 1024;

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
  boots = true;
  globals = {};
  /** The name of each file that is made, and `compact`. */
  work = [];
  #erasedBytes = 0;

  get runsProgram() {
    const isReleased = this.files.get('.bootcde')?.toString('latin1').startsWith('/**/');
    return this.boots && this.files.has('.bootcde') && (isReleased || this.files.has(READY_FILE));
  }

  #context = createContext();

  #storage = {
    list: () => [...this.files.keys()],
    erase: (name) => {
      this.#erasedBytes += this.files.get(name)?.length ?? 0;
      this.files.delete(name);
    },
    compact: () => void (this.work.push('compact'), (this.#erasedBytes = 0)),
    getFree: () =>
      [...this.files.values()].reduce(
        (free, file) => free - file.length - 32,
        49_152 - this.#erasedBytes,
      ),
    read: (name, at = 0, length = 1e6) => this.files.get(name)?.toString('latin1', at, at + length),
    write: (name, text, at, size) => {
      if (at === 0) this.work.push(name);
      if (at === 0) this.files.set(name, Buffer.alloc(size ?? text.length, 0xff));
      const file = this.files.get(name);
      if (!file || at + text.length > file.length) throw new Error('Too much data for file size');
      if (file.subarray(at, at + text.length).some((byte) => byte !== 0xff))
        throw new Error('File already written');
      file.write(text, at, 'latin1');
      if (this.spoils === name) file[at + text.length - 1] ^= at > 2 ? 1 : 0;
      return true;
    },
  };

  #flash = {
    getFree: () => [{ addr: SECTOR_ADDRESS }],
    read: (length, address) => this.sector.subarray(address - SECTOR_ADDRESS).subarray(0, length),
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
      process: { env: this.env },
      E: { CRC32: checksum, toString: (bytes) => bytes.toString('latin1') },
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
