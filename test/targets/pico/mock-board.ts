// A board on loopback that really runs an uploaded machine and the mirror's probe, on V8.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createContext, runInContext } from 'node:vm';
import CRC32 from 'crc-32';

const port = () => ({ on() {} });

export async function mockBoard(stored) {
  const files = new Map(
    stored.map(({ name, bytes }) => [name, Buffer.from(bytes).toString('latin1')]),
  );
  const timers = new Set<NodeJS.Timeout>();
  const levels = {};
  const watches = new Map();
  let board, print;

  function reset() {
    timers.forEach(clearTimeout);
    watches.clear();
    const run = (code) => runInContext(code, own);
    const storage = {
      list: (_, only) => (only ? [] : [...files.keys()]),
      read: (name) => files.get(name),
    };
    const own = createContext({
      ...{ atob, btoa, clearTimeout, B4: 'B4', BTN: 'C13', LED1: 'B2' },
      ...{
        I2C: class {},
        SPI: class {},
        OneWire: class {},
        Serial1: port(),
        Serial2: port(),
        Serial6: port(),
      },
      print: (text) => print(text),
      reset: () => void setImmediate(reset),
      load: () => void setImmediate(reset),
      getTime: () => performance.now() / 1000,
      setTimeout(work, ms) {
        const timer = setTimeout(
          () => (typeof work === 'string' ? run(work) : work()),
          Math.max(ms, 0),
        );
        timers.add(timer);
        return timer;
      },
      setInterval() {},
      Pin: function (name) {
        return name;
      },
      digitalRead: (pin) => levels[pin] ?? 0,
      analogRead: (pin) => levels[pin] ?? 0,
      setWatch: (work, pin) => watches.set(pin, work).size,
      process: { on() {} },
      E: { CRC32: CRC32.bstr, kickWatchdog() {} },
      require(name) {
        if (name === 'Storage') return storage;
        const exports = {};
        run(`(function(exports){${files.get(name)}\n})`)(exports);
        return exports;
      },
    });
    run('var global=globalThis');
    board = own;
  }

  reset();
  const server = createServer((socket) => {
    let typed = '';
    print = (text) => socket.write(`${text}\r\n>`, 'latin1');
    socket.setEncoding('latin1').setNoDelay();
    socket.on('data', (text) => {
      const lines = (typed + text).split('\n');
      typed = lines.pop();
      for (const line of lines) runInContext(line.split('\x10').at(-1), board);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: `tcp://127.0.0.1:${server.address().port}`,
    setPin(pin, level) {
      levels[pin] = level;
      watches.get(pin)?.({ state: !!level });
    },
    state: () => board.actor.getSnapshot().value,
    close() {
      timers.forEach(clearTimeout);
      server.close();
    },
  };
}
