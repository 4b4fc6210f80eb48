// Espruino's console on loopback, with a Storage that is as particular as the real one.
import { createServer } from 'node:net';
import { createContext, runInContext } from 'node:vm';
import { SECTOR_ADDRESS, SECTOR_BYTES } from '../../../../drivers/save/store.ts';
import { checksum } from '../../../../targets/node/flash-memory.ts';
import { READY_FILE, THROW_MISSING } from '../../../../tools/compiler/espruino/split/files.ts';

const INPUT_BUFFER_BYTES = 1024;
const STORAGE_ADDRESS = 0x08004000;
const STORAGE_BYTES = 49_152;
const STREAM_PART_BYTES = 4064;

/** A build's files, from the text of its boot file and of each module. */
export const buildOf = (boot, modules = {}) =>
  Object.entries({
    '.bootcde': `"statecade-";"${THROW_MISSING}";${boot}`,
    ...modules,
    [READY_FILE]: '1',
  }).map(([name, text]) => ({ name, bytes: Buffer.from(text, 'latin1') }));

export class StandIn {
  files = new Map();
  /** The names of the parts of files that `Storage.open` made. */
  streamParts = new Set();
  sector = Buffer.alloc(SECTOR_BYTES, 0xff);
  env = { BOARD: 'PICO_R1_3', VERSION: '2v29', SERIAL: '12-34' };
  /** The cable is pulled at this many more lines. */
  linesLeft = Infinity;
  spoils = undefined;
  /** The power goes in the next compaction, and this does to `files` what that does. */
  cutsCompaction = undefined;
  /** How many times Ctrl-C came. */
  interrupts = 0;
  /** It is in a loop, until it has been interrupted twice. */
  isStuck = false;
  /** The last of Storage's three pages, until it is erased. */
  isHalfErased = false;
  boots = true;
  /** Opening its port restarts it, and for so long it hears nothing. */
  bootMs = 0;
  globals = {};
  /** The name of each file that is made, and `compact`. */
  work = [];
  /** Whether the last line changed Storage. */
  isWriting = false;
  #erasedBytes = 0;
  #seconds = 0;

  get runsProgram() {
    const isReleased = this.files.get('.bootcde')?.toString('latin1').startsWith('/**/');
    return this.boots && this.files.has('.bootcde') && (isReleased || this.files.has(READY_FILE));
  }

  get #hasReachedLastPage() {
    return this.#storage.getFree() < STORAGE_BYTES / 3;
  }

  #context = createContext();

  #storage = {
    list: (_, { sf } = {}) =>
      [...this.files.keys()].flatMap((name) => {
        if (!this.streamParts.has(name)) return sf ? [] : name;
        return name.endsWith('\x01') ? (sf ? name.slice(0, -1) : name) : [];
      }),
    open: (name) => {
      let length = 0;
      const append = (char) => {
        const part = name + String.fromCharCode(1 + length / STREAM_PART_BYTES);
        if (!this.files.has(part)) this.files.set(part, Buffer.alloc(STREAM_PART_BYTES, 0xff));
        this.streamParts.add(part);
        this.files.get(part).write(char, length++ % STREAM_PART_BYTES, 'latin1');
      };
      return { write: (text) => [...text].forEach(append) };
    },
    eraseAll: () => {
      this.work.push('eraseAll');
      this.files.clear();
      this.streamParts.clear();
      this.isHalfErased = false;
      this.#erasedBytes = 0;
    },
    getStats: () => ({ totalBytes: STORAGE_BYTES }),
    erase: (name) => {
      this.#erasedBytes += this.files.get(name)?.length ?? 0;
      this.files.delete(name);
    },
    compact: () => {
      this.work.push('compact');
      this.#erasedBytes = 0;
      if (!this.cutsCompaction) return;
      this.cutsCompaction(this.files);
      this.cutsCompaction = undefined;
      this.linesLeft = 0;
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

  /** Writes a file as `Storage.open` does. */
  log(name, text) {
    this.#storage.open(name).write(text);
  }

  /** Gives the globals. The console only pretends to run, and an uploaded module really does. */
  #boot(print) {
    const program = this.files.get('.bootcde')?.toString() ?? '';
    if (!program.startsWith('var actor='))
      return this.runsProgram ? { statecade: '1.2.3', ...this.bootsWith } : {};
    const globals = createContext({ atob, exports: {}, Date });
    const guarded = (work) => {
      try {
        work();
      } catch (error) {
        print(`Uncaught ${error}\r\n${error.stack?.match(/ +at .*/)}`);
      }
    };
    const timers = [];
    globals.global = globals;
    globals.setTimeout = (work, ms) => ms < 500 && timers.push(work);
    globals.require = (name) => {
      if (!this.files.has(name)) throw new Error(`Module ${name} not found`);
      runInContext(`${this.files.get(name)}`, globals, name);
      return globals.exports;
    };
    guarded(() => runInContext(program, globals));
    for (const work of timers) guarded(work);
    return globals;
  }

  #run(line, print) {
    let next;
    this.isWriting = /\.(write|erase|eraseAll|compact)\(/.test(line);
    Object.assign(this.#context, {
      print,
      atob,
      btoa,
      global: this.globals,
      actor: this.globals.actor,
      getTime: () => ++this.#seconds,
      clearTimeout() {},
      clearWatch() {},
      setInterval() {},
      process: {
        env: { STORAGE: STORAGE_BYTES, ...this.env },
        memory: () => ({ flash_code_start: STORAGE_ADDRESS }),
      },
      E: {
        sum: (bytes) => bytes.reduce((sum, byte) => sum + byte, 0),
        CRC32: checksum,
        getErrorFlags: () => this.globals.errorFlags ?? [],
        toString: (bytes) => bytes.toString('latin1'),
      },
      require: (name) => (name === 'Flash' ? this.#flash : this.#storage),
      reset: () => void (next = {}),
      load: () => void (next = this.#boot(print)),
    });
    const get = () => this.globals.statecadeLog;
    Object.defineProperty(this.#context, 'statecadeLog', { get, configurable: true });
    runInContext(line, this.#context);
    this.globals = next ?? this.globals;
  }

  async listen() {
    this.server = createServer((socket) => {
      let typed = this.typed ?? '';
      const bootsAt = Date.now() + this.bootMs;
      if (this.bootMs) socket.write('rst:0x1 (POWERON_RESET),boot:0x13\r\n\xff\xfe', 'latin1');
      socket
        .setEncoding('latin1')
        .setNoDelay()
        .on('error', () => {});
      socket.on('data', (text) => {
        this.interrupts += text.split('\x03').length - 1;
        this.isStuck &&= this.interrupts < 2;
        const lines = (typed + text).split('\n');
        typed = lines.pop();
        for (const line of lines) {
          if (this.linesLeft-- <= 0) return socket.destroy();
          if (this.isLocked) socket.write('\r\n  Invalid password\r\npassword>');
          if (Date.now() < bootsAt) continue;
          if (line.length > INPUT_BUFFER_BYTES || this.isMute || this.isStuck || this.isLocked)
            continue;
          if (this.env.VERSION < '1v88' && line.includes('=>')) continue;
          this.#run(line.split('\x1b[2H').at(-1).replace('\x10', ''), (output) =>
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
