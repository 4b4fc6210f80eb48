// `--for`, and the config's board.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { ESP32 } from '../../../targets/boards/esp32.ts';
import { choosePort } from '../../../targets/pico/flasher/node/port.ts';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';
import { StandIn } from '../pico/flasher/stand-in.ts';

const machineThat = (code) => `import { createMachine } from 'xstate';
  export default createMachine({ initial: 'a', states: { a: { after: { 900: 'b' } }, b: { type: 'final', entry: () => { ${code} } } } });`;

const pathOf = folderWith({
  'lamp.js': machineThat('D2.set()'),
  'hot.js': machineThat('(function () { "jit"; global.n = LED1.read(); })()'),
  'asks.js': machineThat('if (typeof USB !== "undefined") USB.print(1); print(E.getBattery())'),
  'pico.js': machineThat('B3.set(); setDeepSleep(1)'),
  'scans.js': machineThat('NRF.findDevices(print)'),
  'large.js': machineThat(`print("${'a'.repeat(38_000)}")`),
  'puck.json': '{ "board": "puckjs" }',
  'statecade.config.json': '{ "games": ["no such game"] }',
});
const run = (line, env = { STATECADE_FIRMWARE: '' }) =>
  statecade(line.split(' '), { cwd: pathOf('.'), env });
const refusal = (message) => ({ status: 1, stderr: expect.stringMatching(message) });

test("compile takes a board's own names, and refuses another's", async () => {
  expect(await run('compile lamp.js -o a.js')).toMatchObject(
    refusal(/lamp.js:2: The Pico has no D2.*--for banglejs2, puckjs, pixljs or esp32/s),
  );
  expect(await run('compile pico.js -o a.js --for esp32')).toMatchObject(
    refusal(/ESP32 has no B3.*--for pico.*ESP32 has no setDeepSleep/s),
  );
  expect((await run('compile asks.js -o a.js --config puck.json')).stdout).toMatch(
    /RAM was not checked.*Puck.js.*2,630/,
  );
});

test.each([
  '{ "baord": "puckjs" }',
  '{ "target": "Puck.js" }',
  '{ board: "puckjs" }',
  "{ 'board': 'pico2' }",
  'board = puckjs',
])('%s is refused, and not taken for a Pico', async (text) => {
  const config = folderWith({ 'typo.json': text })('typo.json');
  expect(await run(`compile pico.js -o a.js --config ${config}`)).toMatchObject(
    refusal(/typo.json, line 1/),
  );
});

test("a module has the JIT and the Pico's cure for late timers only where they belong", async () => {
  const compiled = async (board) => {
    await run(`compile hot.js -o ${board}.out --for ${board}`);
    const code = readFileSync(pathOf(`${board}.out`), 'latin1');
    return [code.includes('"jit"'), code.includes('$onTime')];
  };
  expect([await compiled('pico'), await compiled('puckjs'), await compiled('esp32')]).toEqual([
    [true, true],
    [true, false],
    [false, false],
  ]);
});

test("the board's Storage is the limit", async () => {
  expect(await run('compile large.js -o large.out --for pixljs')).toMatchObject(
    refusal("over the Pixl.js's 36,864 bytes"),
  );
});

test("a watch's build starts from an app, and leaves its boot file alone", async () => {
  await run('build lamp.js --for banglejs2');
  expect(readdirSync(pathOf('dist/banglejs2'))).toEqual(['lamp', 'lamp.app.js']);
});

test("test compares the board's build, and says what it did not check", async () => {
  // Whatever firmware is configured is for another board.
  const env = { STATECADE_FIRMWARE: process.env.STATECADE_FIRMWARE ?? 'pico.bin' };
  const { status, stdout } = await run(
    `test ${resolve('test/projects/boards/puckjs.ts')} --for puckjs --steps 1000`,
    env,
  );
  expect(stdout).toMatch(
    /Not checked: the Puck.js's firmware.*Puck.js build.*on Node's engine\. But see above/s,
  );
  expect(status).toBe(0);
});

test('test cannot tell of what is not simulated', async () => {
  const { status, stdout } = await run('test scans.js --for puckjs --steps 50');
  expect(stdout).toMatch(
    /NRF.findDevices is not simulated.*real Puck.js.*run SCENARIO --for puckjs/s,
  );
  expect(status).toBe(3);
});

test.each([
  ['test lamp.js --for esp32 --firmware pico.bin', 'ESP32 has no emulator'],
  ['emulate lamp.js --config puck.json', 'Only a Pico'],
  ['build --for puckjs --config puck.json', 'console does not run on the Puck.js'],
  ['build lamp.js --for banglejs2 --name locale', 'has a module called locale'],
  ['upload lamp.js --for pixljs', /Bluetooth.*build FILE --for pixljs/],
  ['monitor lamp.js --for puckjs', 'Bluetooth'],
  ['flash --for banglejs2 --config puck.json', /Bluetooth.*build --for banglejs2/],
  ['sim lamp.js --for esp32 --board', 'cannot be mirrored'],
])('%s says what cannot be done', async (line, message) => {
  expect(await run(line)).toMatchObject(refusal(message));
});

describe('upload', () => {
  let board;
  beforeEach(async () => (board = await new StandIn().listen()));
  afterEach(() => board.server.close());

  test('builds for the board that answers, though opening its port restarts it', async () => {
    Object.assign(board, { bootMs: 300 }).env.BOARD = 'ESP32';
    expect(await run(`upload lamp.js --port ${board.port}`)).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(`${board.files.get('lamp')}`).toContain('D2.set()');
    expect(board.interrupts).toBe(0);
  });

  test.each([
    ['PICO_R1_3', '--for esp32', /is a PICO_R1_3, not an Espruino ESP32.*--for pico/],
    ['PICO_R1_3', '', 'The Pico has no D2'],
    ['BANGLEJS2', '--start', 'clock and launcher'],
  ])('leaves a %s alone after "%s"', async (id, flags, message) => {
    board.env.BOARD = id;
    expect(await run(`upload lamp.js --port ${board.port} ${flags}`.trim())).toMatchObject(
      refusal(message),
    );
    expect(board.work).toEqual([]);
  });
});

test("a USB adapter is taken for an ESP32's only when that is asked for", () => {
  const ports = [{ path: 'COM4', vendorId: '10C4', productId: 'EA60' }];
  expect(choosePort(ports, ESP32)).toBe('COM4');
  expect(() => choosePort(ports)).toThrow('--for esp32');
});
