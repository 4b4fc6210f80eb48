// The tutorial's thermostat and some awkward machines, through the commands that the console has.
import { launchChromium } from '../../../bench/chromium.ts';
import { blocksOf } from '../../docs/tutorial.ts';
import { statecade } from '../../support/command.ts';
import { onFirmware } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { started } from './support.ts';

const pathOf = folderWith({
  'thermostat.ts': blocksOf('docs/own-machine.md')[0].text,
  'thermostat.txt': `machine thermostat.ts
    expect state on.heater.heating
    pin A5 0.25
    wait 1500
    expect state on.heater.idle
    expect pin B3 0
    send aim {"target": 40.3}
    expect context {"target": 40.3}
    expect pin B3 1
    show
    pin BTN 1
    wait 100
    pin BTN 0
    show
    power-cycle
    wait 60s
    show`,
  'odd.ts': `import { assign, createMachine, emit } from 'xstate';
    export default createMachine({
      context: ({ input }) => ({
        input, dice: [Math.random(), Math.random()], third: 1 / 3, lost: NaN, sign: '→ "a"',
        seen: new Set([1]), ages: new Map([['a', 2]]), bytes: new Uint8Array([1, 2]), work() {},
      }),
      entry: emit({ type: 'hello' }),
      initial: 'a',
      states: {
        a: { on: { go: { target: 'b', actions: assign({ got: ({ event }) => event.what }) } } },
        b: { entry: [emit({ type: 'left', at: 0.1 }), () => console.log('bye')], type: 'final' },
      },
      output: ({ context }) => context.got,
    });`,
  'odd.txt': `machine odd.ts
    seed 7
    input {"rate": 0.3, "name": "Zoë"}
    show
    send go {"what": [1e-7, -2.5, "\\\\\\n", null]}
    show`,
  'throws.ts': `import { createMachine } from 'xstate';
    export default createMachine({ on: { go: { actions: ({ event }) => event.a.b } } });`,
});

const inFolder = (args, input?) => statecade(args, { cwd: pathOf(), input });

async function framesOf(file, target) {
  const { status, stdout, stderr } = await inFolder([
    'run',
    file,
    '--target',
    ...target.split(' '),
  ]);
  expect([status, stderr.trim()]).toEqual([0, file === 'odd.txt' ? 'bye' : '']);
  // Work takes time on the firmware.
  return stdout
    .trim()
    .split('\n')
    .map((line) => ({ ...JSON.parse(line), ms: 0 }));
}

const givesSameFrames = (target) =>
  test.each(['thermostat.txt', 'odd.txt'])(`%s gives the same frames on ${target}`, async (file) =>
    expect(await framesOf(file, target)).toEqual(await framesOf(file, 'node')),
  );

givesSameFrames('pico');

test('an error in the compiled module is told with its line', async () => {
  const args = ['run', '-', '--machine', 'throws.ts', '--target', 'pico'];
  expect((await inFolder(args, 'send go')).stderr).toContain('at actions (throws.ts:2)');
});

test('build writes a machine and the file that starts it', async () => {
  const { stdout } = await statecade(['build', 'thermostat.ts'], {
    cwd: pathOf(),
    env: { STATECADE_FIRMWARE: '' },
  });
  expect(stdout).toMatch(/\d {2}thermostat\n.*\.bootcde\n.*Storage used/);
});

onFirmware('any machine', () => {
  givesSameFrames('firmware');

  test('thermostat.txt gives the same frames on a battery', async () =>
    expect(await framesOf('thermostat.txt', 'firmware --battery')).toEqual(
      await framesOf('thermostat.txt', 'node'),
    ));

  test.each([
    ['thermostat.ts', 'wait 10\nexpect state off', 'line 2: expected state "off"'],
    ['thermostat.ts', 'pin BTN 1\npower-cycle', 'line 2: Espruino did not start the program'],
    ['throws.ts', 'send go', /failed on the board.*throws\.ts:2/s],
  ])('%s fails with %j', async (file, steps, message) => {
    const args = ['run', '-', '--machine', file, '--target', 'firmware'];
    const { status, stderr } = await inFolder(args, steps);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  test('profile gives its RAM, and the time of each event', async () => {
    const { stdout } = await inFolder(['profile', 'thermostat.txt']);
    expect(stdout).toMatch(/^RAM +1,\d{3} of 5,100 variables/m);
    expect(stdout).toMatch(/\d +thermostat +on\.sensor\.reading +after 1000 ms/);
  });

  test('emulate takes its steps, and sim --board follows its chart', async () => {
    const cwd = pathOf();
    const board = started(['emulate', 'thermostat.ts'], { cwd });
    const port = await board.says(/tcp:\S+/);
    board.type('send aim {"target": 31}\nshow');
    await board.says(/"target":31/);
    const sim = started(['sim', 'thermostat.ts', '--board', port, '--port', '0', '--no-open'], {
      cwd,
    });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      page.setDefaultTimeout(120_000);
      const isLit = (state) => page.locator(`[data-state="thermostat.${state}"].active`).waitFor();
      await page.goto(await sim.says(/http:\S+/));
      await isLit('on.heater.heating');
      board.type('pin A5 0.25');
      await isLit('on.heater.idle');
      board.type('pin BTN 1\nwait 100\npin BTN 0');
      await isLit('off');
      expect(await page.locator('.notice').allTextContents()).toEqual([]);
    } finally {
      await browser.close();
      await sim.stop();
      await board.stop();
    }
  });
});
