// `run`, `test`, `profile` and `build` on the watch's emulator.
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';
import { EMULATOR_PATH, onWatchEmulator } from './emulator.ts';
import { CONFIG } from './support.ts';

const FIRMWARE = ['--firmware', EMULATOR_PATH];

/** The action stands on line 4. */
const machineWith = (action) => `import { assign, createMachine } from 'xstate';
  export default createMachine({ id: 'm', context: { n: 0 }, initial: 'a', states: {
    a: { on: { go: 'b' } }, b: { after: { 100: 'a' }, entry:
      ${action},
  } } });`;

function inFolder(machine, steps = 'send go\nwait 200') {
  const cwd = folderWith({ 'm.js': machine, 's.txt': `machine m.js\nseed 3\n${steps}` })();
  return (...args) => statecade(args, { cwd });
}

const WEARABLE = `import { assign, createMachine, emit } from 'xstate';
  const note = assign({ seen: ({ context, event }) => [...context.seen, [event.type, event.it]] });
  export default createMachine({
    context: { seen: [] },
    entry: ({ self }) => {
      const tell = (type) => (it) => self.send({ type, it });
      Bangle.on('touch', tell('touch'));
      Bangle.on('swipe', tell('swipe'));
      Bangle.on('lock', tell('lock'));
      Bangle.on('charging', tell('charging'));
      Bangle.on('accel', ({ x }) => x && tell('accel')(x));
      Bangle.on('HRM', ({ bpm }) => tell('heart')(bpm));
      Bangle.setHRMPower(1, 'm');
      setWatch(() => tell('button')(E.getBattery()), BTN1, { repeat: true, edge: 'rising' });
      Bangle.buzz(300, 0.5).then(() => tell('still')(Date.now() + Math.random()));
      require('Storage').write('m.note', 'kept');
    },
    on: { '*': { actions: [note, emit({ type: 'heard' })] } },
  });`;

const WEARING = `show, set touch.pressed 1, set touch.pressed 0, set touch.pressed 1, set touch.x 9
  set touch.pressed 0, set battery.percent 40, pin BTN 1, wait 50, pin BTN 0, wait 1000
  set accelerometer.x -1.29, wait 80, set touch.locked 1, set battery.charging 1, show
  power-cycle, clock 2031-05-06, wait 300, show`.replaceAll(', ', '\n');

const UNLOCKING = `set touch.locked 1, pin BTN 1, wait 50, pin BTN 0, wait 50, pin BTN 1, wait 50
  pin BTN 0, wait 500, pin BTN 1, wait 50, show, pin BTN 0
  set touch.pressed 1, power-cycle, set touch.pressed 0, show`.replaceAll(', ', '\n');

async function expectUnlocking(...options) {
  const { stdout } = await inFolder(WEARABLE, UNLOCKING)('run', 's.txt', ...options);
  const frames = stdout.trim().split('\n');
  expect(
    frames.map((it) =>
      JSON.parse(it)
        .context.seen.map(([type]) => type)
        .join(' '),
    ),
  ).toEqual(['lock lock still button', 'touch']);
}

test('on the mock, the press that unlocks is not heard, and a finger outlasts a power cut', () =>
  expectUnlocking('--for', 'banglejs2'));

onWatchEmulator('a machine', () => {
  test('does not hear the press that unlocks, and a finger outlasts a power cut', () =>
    expectUnlocking(...FIRMWARE));

  test("gives the mock's frames, with every part of the watch that it has", async () => {
    const command = inFolder(WEARABLE, WEARING);
    const { stdout } = await command('run', 's.txt', '--for', 'banglejs2');
    const types = JSON.parse(stdout.split('\n')[1]).context.seen.map(([type]) => type);
    expect(types.join(' ')).toBe('touch swipe button still heart accel lock charging');
    expect(await command('run', 's.txt', ...FIRMWARE)).toEqual({ status: 0, stdout, stderr: '' });
  });

  // Espruino prints fewer digits than Node.
  const DIGITS = "('' + (context.n + 1) / 3).length";

  test.each([
    ['context.n', `assign({ n: ({ context }) => ${DIGITS} })`],
    ['drawString', `({ context }) => g.drawString(${DIGITS}, 0, 0)`],
    ['pins.VIBRATE', `({ context }) => Bangle.buzz(20, ${DIGITS} / 20)`],
  ])('fails a test if it differs in %s, and can be replayed', async (field, action) => {
    const command = inFolder(machineWith(action));
    const { status, stdout } = await command('test', 'm.js', '--steps=60', '--json', ...FIRMWARE);
    const [{ message, command: replay }] = JSON.parse(stdout).failures;
    expect([status, message]).toEqual([1, expect.stringContaining(`XState in "${field}"`)]);
    expect(replay).toMatch(/--target firmware .*--for.banglejs2 --firmware/);
  });

  test.each([
    ['Float64Array', 'assign({ n: ({ context }) => new Float64Array([context.n + 0.1])[0] })'],
    ['Bluetooth', '() => NRF.setAdvertising({})'],
  ])('is said not to have been compared where it uses %s', async (what, action) => {
    const command = inFolder(machineWith(action));
    const { stdout } = await command('test', 'm.js', '--steps=60', ...FIRMWARE);
    expect(stdout).toMatch(new RegExp(`Left out there:\\s+.*emulator has no ${what}`));
    expect(stdout).toContain("But see above: no transition compared on the Bangle.js 2's firmware");
  });

  test.each([
    ['an error', '({ context }) => context.no.such', /failed on the board: .*such[^]*m\.js:4/],
    [
      'a loop',
      '({ context }) => { while (context.n >= 0) context.n = (context.n + 1) % 7; }',
      /never came to rest[^]*m\.js:4/,
    ],
  ])('is stopped at the line of %s', async (_, action, message) => {
    const { status, stderr } = await inFolder(machineWith(action))('run', 's.txt', ...FIRMWARE);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  });

  test('has a profile that repeats, with its work and its RAM but no times', async () => {
    const fill =
      'assign({ n: function fill() { const all = []; for (let i = 0; i < 500; i++) all.push(i); return all; } })';
    const command = inFolder(machineWith(fill));
    const { stdout } = await command('profile', 's.txt', '--json', ...FIRMWARE);
    const { peak, events, functions, contexts } = JSON.parse(stdout);
    expect(events.map((it) => it.transitions[0].event)).toEqual(['go', 'after 100 ms']);
    expect(functions[0]).toMatchObject({ file: 'm.js', name: 'b.entry' });
    expect(contexts[0].fields).toEqual([{ name: 'n', variables: 502 }]);
    expect(peak.variables).toBeGreaterThan(502);
    expect(stdout).not.toMatch(/Ms"|"ms"/);
    expect((await command('profile', 's.txt', '--json', ...FIRMWARE)).stdout).toBe(stdout);
  });

  test.each([
    [1000, 0, /m {2}[12],\d+ of 12,000 variables/],
    [13_000, 1, /m does not run on the Bangle\.js 2\. .*ran out/],
  ])('that starts with %i numbers builds with status %i', async (count, wanted, message) => {
    const machine = `import { createMachine } from 'xstate';
      export default createMachine({ context: () => ({ all: new Array(${count}).fill(1) }) });`;
    const { status, stdout, stderr } = await inFolder(machine)('build', 'm.js', ...FIRMWARE);
    expect([status, stdout + stderr]).toEqual([wanted, expect.stringMatching(message)]);
  });
});

onWatchEmulator('the console', () => {
  const OPTIONS = ['--config', CONFIG, '--seed', '1'];

  test("gives the stand-in's frames", async () => {
    const input = 'press\npress\nshow\npress\nwait 3000\nup\nwait 500\nshow\n';
    const run = (...more) => statecade(['run', '-', ...OPTIONS, ...more], { input });
    const { stdout } = await run('--for', 'banglejs2', '--target', 'pico');
    expect(stdout).toContain('Snake');
    expect(await run(...FIRMWARE)).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('is compared in every game', async () => {
    const { stdout } = await statecade(['test', ...OPTIONS, '--steps=150', '--json', ...FIRMWARE]);
    const { failures, firmware } = JSON.parse(stdout);
    // The user's game has a fault on purpose, which XState shows too.
    expect(failures.map(({ message }) => message)).toEqual([expect.stringContaining('of its own')]);
    expect(firmware.paths.taken).toBeGreaterThan(5);
    expect(firmware.compared).toBeGreaterThan(20);
  });
});
