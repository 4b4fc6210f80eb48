// `statecade test` with firmware: what it finds there, and what it must not mistake for a fault.
import { createMachine } from 'xstate';
import { inOrderOfWorth } from '../../../targets/paths/firmware/order.ts';
import { mismatchOf } from '../../../targets/paths/firmware/views.ts';
import { statecade } from '../../support/command.ts';
import { onFirmware } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { subjectOf } from '../../tools/explorer/support.ts';

describe('a mismatch', () => {
  test('names the first field that differs', () => {
    const view = (B3) => ({ state: 'a', pins: { A5: 0, B3 } });
    expect(mismatchOf(view(0.5), view(0.51))).toEqual({
      field: 'pins.B3',
      expected: 0.5,
      actual: 0.51,
    });
  });

  test("is not a float's last digits", () => {
    expect(mismatchOf({ n: 7 }, { n: 7.000000000001 })).toBeUndefined();
  });

  test.each([
    [4186, 4187, undefined],
    [440, 466, 'tone'],
    [0, 1, 'tone'],
  ])('of %d Hz and %d Hz is in %s', (expected, actual, field) => {
    expect(mismatchOf({ tone: expected }, { tone: actual })?.field).toBe(field);
  });
});

test('the paths that add the most for their cost go first', () => {
  const states = { a: { on: { go: 'b', turn: 'd' } }, b: { on: { go: 'c' } }, c: {}, d: {} };
  const subject = subjectOf(createMachine({ initial: 'a', states }), []);
  const [slow, again, other, best] = [
    ['wait 60000', 'go', 'go'],
    ['go'],
    ['idle', 'turn'],
    ['go', 'go'],
  ].map((steps) => ({ preamble: [], steps }));
  expect(inOrderOfWorth(subject, [slow, again, other, best])).toEqual([best, other, again, slow]);
});

/** It is 18 on Node and 13 on Espruino, which prints fewer digits. */
const DIGITS = "('' + (context.n + 1) / 3).length";

async function testedIn(files, args) {
  const cwd = folderWith(files)();
  const run = (...args) => statecade(args, { cwd });
  const { status, stdout } = await run('test', ...args, '--steps=600', '--json', '--out=found');
  return { status, run, ...JSON.parse(stdout) };
}

const machineWith = (config, more = '') => `import { assign, createMachine, emit } from 'xstate';
  const count = assign({ n: ({ context }) => context.n + 1 });
  ${more}
  export default createMachine({ id: 'm', context: { n: 0 }, initial: 'a', ${config} });`;

const tested = (config, ...flags) => testedIn({ 'm.js': machineWith(config) }, ['m.js', ...flags]);

const gameWith = ({ entry = '0', score = '1' }) => ({
  'statecade.config.json': { games: ['./game.js'] },
  'game.js': `import { GREEN, buzzer, icon, lcd, matrix, wrapped } from 'statecade';
    import { assign, createMachine } from 'xstate';
    const machine = createMachine({
      id: 'tally',
      context: { n: 0, ticks: 0 },
      output: ({ context }) => ({ score: ${score} }),
      initial: 'waiting',
      states: {
        waiting: { on: { 'stick.up': 'counting' } },
        counting: {
          entry: ({ context }) => void ${entry},
          always: { guard: ({ context }) => context.ticks > 20, target: 'over' },
          after: { 10: { target: 'counting', reenter: true, actions: assign({ ticks: ({ context }) => context.ticks + 1 }) } },
        },
        over: { type: 'final' },
      },
    });
    export default {
      name: 'Tally', key: 'ty', colour: GREEN, help: wrapped\`Push up.\`, places: 3, machine,
      icon: icon\`${'\n........'.repeat(8)}\`,
    };`,
});

onFirmware('the paths of a test', () => {
  test('show a difference that only Espruino has, though it follows a timer', async () => {
    const { status, failures, run } = await tested(`states: {
      a: { after: { 500: { target: 'b', actions: assign({ at: () => getTime(), text: ({ context }) => '' + (context.n + 1) / 3 }) } } },
      b: { type: 'final' } }`);
    expect(status).toBe(1);
    expect(failures).toHaveLength(1);
    expect(failures[0].message).toContain('Espruino differs from XState in "context.text"');
    const { stdout } = await run(...failures[0].command.split(' ').slice(1));
    expect(JSON.parse(stdout).context.text).toBe('0.33333333333');
  });

  test('fail where the RAM runs out', async () => {
    const { status, failures, run } = await tested(`states: {
      a: { on: { fill: { target: 'b', actions: assign({ rows: ({ context }) => Array.from({ length: 40 }, () => new Uint8Array(2000 + context.n)) }) } } },
      b: { type: 'final' } }`);
    expect(status).toBe(1);
    expect(failures[0].message).toContain('runs out of memory');
    expect((await run(...failures[0].command.split(' ').slice(1))).status).toBe(1);
  });

  test('fail on an error that XState does not have', async () => {
    const { status, failures } = await tested(`states: {
      a: { on: { go: { actions: ({ context }) => { if (('' + (context.n + 1) / 3).length < 15) throw new Error('too short'); } } } } }`);
    expect([status, failures[0].message]).toEqual([1, expect.stringContaining('too short')]);
  });

  test('pass on a board whose clock is slow', async () => {
    const states = `states: { a: { after: { 20000: 'b' } }, b: { type: 'final' } }`;
    const { status, firmware } = await tested(states, '--battery', '--lsi=30000');
    expect([status, firmware.compared]).toEqual([0, 1]);
  });

  test('pass with the cable in and out, whatever the emulator is told', async () => {
    const look = `assign({ seen: ({ context }) => (context.seen || '') + E.getConsole() })`;
    const states = `states: {
      a: { after: { 700: [{ guard: () => USB.isConnected(), target: 'c' }, { target: 'b' }] } },
      b: { entry: ${look}, after: { 700: 'c' } }, c: { entry: ${look}, type: 'final' } }`;
    const { status, failures, firmware } = await tested(states, '--battery');
    expect([status, failures]).toEqual([0, []]);
    expect(firmware.compared).toBe(3);
  });

  test('pass with racing timers and times in the context', async () => {
    const { status, doubts, engine, firmware } = await tested(`type: 'parallel', states: {
      a: { initial: 'on', states: { on: { after: { 20: { target: 'off', actions: [count, emit({ type: 'tick' })] } } }, off: { after: { 20: 'on' } } } },
      b: { initial: 'idle', states: {
        idle: { on: { go: { target: 'busy', actions: assign({ since: () => Date.now() }) } } },
        busy: { after: { 400: { target: 'idle', actions: assign({ seen: ({ context }) => context.n }) } } } } } }`);
    expect([status, doubts]).toEqual([0, []]);
    expect(engine).toContain('Espruino');
    expect(firmware.compared).toBeGreaterThan(0);
  });
});

onFirmware("a machine's outputs", () => {
  test.each([
    ['pins.B3', `digitalWrite(B3, ${DIGITS} > 15)`],
    ['pins.B4', `analogWrite(B4, ${DIGITS} / 1000)`],
    ['pins.A5', `analogWrite(A5, ${DIGITS} / 20, { forceSoft: true })`],
    ['pins.B15', `require('neopixel').write(B15, [${DIGITS}, 0, 0])`],
    ['drawString', `Graphics.createArrayBuffer(8, 8, 1).drawString((context.n + 1) / 3, 0, 0)`],
    ['parts.dial.at', `{ I2C1.setup({ scl: B8, sda: B9 }); I2C1.writeTo(9, ${DIGITS}); }`],
  ])('fail if they differ only in %s', async (field, action) => {
    const states = `states: { a: { after: { 500: 'b' } }, b: { tags: 'terminal', entry: ({ context }) => ${action} } }`;
    const parts = `const dial = { address: 9, create() { let at = 0; return { write: (bytes) => void (at = bytes[0]), show: () => ({ at }) }; } };
      export const parts = { dial: { part: dial, bus: 'I2C1' } };`;
    const { status, failures } = await testedIn({ 'm.js': machineWith(states, parts) }, ['m.js']);
    expect([status, failures.map(({ message }) => message)]).toEqual([
      1,
      [expect.stringContaining(`Espruino differs from XState in "${field}"`)],
    ]);
  });

  test('fail if they differ only for a moment of a wait', async () => {
    const { failures, run } = await tested(`entry: ({ context }) => {
        setTimeout(() => digitalWrite(B3, ${DIGITS} < 15), 100);
        setTimeout(() => digitalWrite(B3, 0), 101);
      },
      states: { a: { after: { 500: 'b' } }, b: { type: 'final' } }`);
    expect(failures[0].message).toContain('in "pins.B3"');
    const { stdout } = await run(...failures[0].command.split(' ').slice(1));
    expect(JSON.parse(stdout)).toMatchObject({ ms: 100, pins: { B3: 1 } });
  });

  test('pass with buses in software, and an open drain that is low for a while', async () => {
    const { status, firmware } = await tested(`entry: () => {
        new I2C().setup({ scl: B8, sda: B9 });
        const spi = new SPI();
        spi.setup({ sck: B13, mosi: B15, mode: 3 });
        spi.write([1, 255], B14);
        new OneWire(B1).reset();
        pinMode(B4, 'opendrain_pullup');
        B4.reset();
      },
      states: { a: { after: { 500: 'b' } }, b: { type: 'final', entry: () => B4.set() } }`);
    expect([status, firmware.compared]).toEqual([0, 1]);
  });

  test.each(['--usb', '--battery'])(
    'pass with all that goes by the clock, with %s',
    async (flag) => {
      const setUp = `
      E.enableWatchdog(2, false);
      let actor, duty = 0;
      const interval = setInterval((step) => B4.pwm((duty += step) % 1, { freq: 2e6 }), 7, 0.013);
      setWatch(({ time, lastTime }) => actor.send({ type: 'edge', time, lastTime }), B5, { repeat: true, edge: 'rising', debounce: 20 });
      setWatch(() => LED1.set(), BTN);
      export const parts = { lamp: { part: 'LED', pin: 'A5' } };
      export const samples = { events: [{ type: 'go' }] };`;
      const states = `entry: ({ self }) => void (actor = self), states: {
      a: {
        entry: () => { analogWrite(A5, 0.335, { forceSoft: true }); digitalPulse(B3, 1, [1, 5, 30]); E.kickWatchdog(); },
        on: {
          edge: { actions: assign(({ event }) => ({ time: event.time, lastTime: event.lastTime })) },
          go: { target: 'b', actions: assign({ date: () => new Date().toISOString(), dice: () => Math.random() }) } } },
      b: { entry: () => { changeInterval(interval, 900); A5.reset(); for (const end = getTime() + 0.002; getTime() < end; ); }, after: { 100: 'a' } } }`;
      const tour = `machine m.js
      ${['wait 3', 'wait 4', 'pin B5 1', 'wait 19', 'pin B5 0', 'pin B5 1', 'wait 20', 'pin B5 0', 'wait 25', 'pin B5 1', 'pin BTN 1', 'wait 25', 'pin BTN 0'].join('\n')}
      expect pin LED1 1
      clock 2027-03-01 19:00
      send go
      wait 2700
      expect state a
      send go
      power-cycle
      send go`;
      const files = { 'm.js': machineWith(states, setUp), 'scenarios/tour.txt': tour };
      const { status, failures, doubts, firmware } = await testedIn(files, ['m.js', flag]);
      expect([status, failures, doubts, firmware.compared]).toEqual([0, [], [], 3]);
    },
  );
});

onFirmware('a game', () => {
  test('fails if it differs only on the LCD, and `run` shows that', async () => {
    const entry = `lcd.show('Length ' + ${DIGITS}, '' + context.ticks)`;
    const { status, failures, run } = await testedIn(gameWith({ entry }), []);
    expect(status).toBe(1);
    expect(failures[0].message).toMatch(/in "lcd".*Length 18.*Length 13/s);
    const { stdout } = await run(...failures[0].command.split(' ').slice(1));
    expect(failures[0].message).toContain(`Espruino: ${JSON.stringify(JSON.parse(stdout).lcd)}`);
  });

  test.each([
    ['tone', { entry: `buzzer.play(${DIGITS} > 15 ? 'E' : 'F', 500)` }],
    ['matrix', { entry: `(matrix.set(${DIGITS} % 8, 0, GREEN), matrix.show())` }],
    ['save.ty', { score: DIGITS }],
  ])('fails if it differs only in %s', async (field, game) => {
    const { status, failures } = await testedIn(gameWith(game), []);
    expect([status, failures[0]?.message]).toEqual([1, expect.stringContaining(`in "${field}`)]);
  });

  test('passes on USB, where a board with many timers never seems idle', async () => {
    const entry = `[1, 2, 3, 4, 5, 6].forEach((n) => context.ticks || setTimeout(() => lcd.print(1, n, '*'), 20 * n))`;
    const { status, firmware } = await testedIn(gameWith({ entry }), ['--usb', '--matrix=ws2812']);
    expect([status, firmware.compared]).toEqual([0, 3]);
  });

  test('passes with chance, the time, and timers that the chip cannot keep up with', async () => {
    const entry = `lcd.show(Math.floor(Math.random() * 1000) + ' ' + context.ticks, '' + Date.now())`;
    const { status, doubts, firmware } = await testedIn(
      gameWith({ entry, score: 'context.ticks' }),
      [],
    );
    expect([status, doubts, firmware.compared]).toEqual([0, [], 3]);
  });
});
