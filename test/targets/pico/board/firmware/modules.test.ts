// A compiled machine on the firmware: its timers, its start, and the commands that talk to it.
import { upload } from '../../../../../targets/cli/commands/flash.ts';
import { defaultSetup } from '../../../../../targets/node/setup.ts';
import { FirmwareBoard } from '../../../../../targets/pico/board/firmware/board.ts';
import { ask } from '../../../../../targets/pico/board/firmware/console.ts';
import { writeStorage } from '../../../../../targets/pico/board/firmware/storage.ts';
import { withBoard } from '../../../../../targets/pico/flasher/connect.ts';
import { Monitor } from '../../../../../targets/pico/monitor/monitor.ts';
import { boardOptions } from '../../../../../targets/cli/board-options.ts';
import { bundleModule } from '../../../../../tools/compiler/module.ts';
import { onFirmware } from '../../../../support/firmware.ts';
import { folderWith } from '../../../../support/project.ts';
import { overPort } from '../../soak/flashing.ts';

const machineWith = (config) =>
  folderWith({
    'pump.js': `import { createMachine } from 'xstate';\nexport default createMachine(${config});`,
  })('pump.js');

onFirmware('a module', (image) => {
  let board;
  beforeEach(() => {
    jest.spyOn(console, 'log').mockImplementation(() => {});
    board = new FirmwareBoard({ image, wiring: defaultSetup() });
  });
  afterEach(() => board.close());

  function boot(files) {
    const entries = Object.entries(files);
    writeStorage(
      board.flash,
      entries.map(([name, text]) => ({ name, bytes: Buffer.from(text, 'latin1') })),
    );
    board.powerOn();
    board.run(1500);
  }
  const start = (path, input) => {
    boot({});
    return overPort(board, (port) => upload(path, { ...port, start: true, input }));
  };

  describe('with delays', () => {
    const bootTicking = async (more = '') => {
      const path = machineWith(`{ initial: 'a', states: { a: {
        entry: () => poke16(0xe0000000, 1), after: { 50: { target: 'a', reenter: true } } } } }`);
      boot({
        pump: (await bundleModule(path)).code,
        '.bootcde': `pinMode(B3,'input_pullup');setWatch(()=>{},B3,true);
          require('pump').createActor().start();${more}`,
      });
    };

    test('is on time on a battery, however often the chip is woken', async () => {
      await bootTicking();
      const times = [];
      board.on('trace', () => times.push(board.ms));
      for (let edge = 0; edge < 100; edge++) {
        board.setButton(edge % 2 === 0);
        board.run(83);
      }
      expect(times.length).toBeGreaterThan(160);
      expect(Math.max(...times.slice(1).map((ms, at) => ms - times[at]))).toBeLessThan(55);
    });

    const TASKS =
      'process.version<"2v29"?0:require("timer").list().filter(t=>t.type=="SET").length';

    test('can still wait for a pulse to end', async () => {
      await bootTicking();
      const tasks = ask(board, TASKS);
      for (const wait of ['digitalPulse(B4,1,0)', 'B4.pulse(1,0)']) {
        const ms = ask(
          board,
          `(t=>{digitalPulse(B4,1,20);${wait};return 1e3*(getTime()-t)})(getTime())`,
        );
        expect(Math.abs(ms - 22)).toBeLessThan(3);
      }
      expect(ask(board, TASKS)).toBe(tasks);
    });

    test.each(['setDeepSleep(1)', 'E.setFlags({deepSleep:1})'])('makes way for %s', async (it) => {
      await bootTicking();
      board.setPlugged(true);
      board.run(500);
      ask(board, `${it}||0`);
      board.run(1500);
      expect(ask(board, TASKS)).toBe(0);
    });
  });

  test.each([
    [
      'a throw',
      `{ entry: function prime({ context }) {\n return context.valve.open; } }`,
      /says:\nUncaught .*'open'.*\n +at prime \(\S*pump.js:3\)/,
    ],
    ['a missing module', `{ entry: () => require('BME280').connect() }`, /no module "BME280"/],
    ['no memory', `{ entry() { for (global.all = []; ; ) global.all.push({}); } }`, /ran out of/],
  ])('that fails to start with %s says so', (_, config, reason) =>
    expect(start(machineWith(config))).rejects.toThrow(reason),
  );

  test('gets its input as its own strings are', async () => {
    await start(
      machineWith(
        `{ context: ({ input }) => ({ same: input.unit === '°F' && input.to === '→' }) }`,
      ),
      { unit: '°F', to: '→' },
    );
    expect(ask(board, 'actor.getSnapshot().context.same')).toBe(true);
  });

  test('has its errors translated by monitor, though Espruino puts them on line 0', async () => {
    const path = machineWith(`{ entry: () => print('Modules.addCached'),
      on: { fail: { actions: function drain({ event }) {
        return event.tank.level; } } } }`);
    await start(path);
    const { code, map } = await bundleModule(path);
    const build = async () => ({
      map,
      files: [{ name: 'pump', bytes: Buffer.from(code, 'latin1') }],
    });
    const print = jest.fn();
    await overPort(board, (port) =>
      withBoard(boardOptions(port), async (repl) => {
        const monitor = new Monitor(repl, { build, print, warn: print });
        await repl.ask(`(actor.send({type:'fail'}),0)`);
        while (!print.mock.calls.length) await monitor.catchUp();
      }),
    );
    expect(print.mock.calls.join()).toMatch(/at drain \(\S*pump.js:4\)/);
  });

  test('keeps a busy interval while commands come and go', async () => {
    boot({ '.bootcde': 'var n=0;setInterval(()=>{for(var e=getTime()+.6;getTime()<e;);n++},650)' });
    const count = () =>
      overPort(board, (port) => withBoard(boardOptions(port), (repl) => repl.ask('n')));
    const before = [await count(), await count(), await count()].at(-1);
    board.run(2000);
    expect(await count()).toBeGreaterThan(before + 1);
  });

  test('that hangs can be replaced', async () => {
    board.setPlugged(true);
    boot({ '.bootcde': 'setTimeout(()=>{for(;;);},1000)' });
    await overPort(board, (port) =>
      upload(machineWith('{}'), { ...port, patienceMs: 20_000, start: true, yes: true }),
    );
    expect(ask(board, 'actor.getSnapshot().status')).toBe('active');
  });
});
