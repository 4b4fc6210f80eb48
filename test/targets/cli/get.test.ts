import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { BANGLEJS2 } from '../../../targets/boards/banglejs2.ts';
import { PICO } from '../../../targets/boards/pico.ts';
import { firmwareIfGiven } from '../../../targets/project/firmware.ts';
import { statecade } from '../../support/command.ts';
import { onUnicorn } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { EMULATOR_PATH, onWatchEmulator } from '../banglejs2/emulator.ts';

const IMAGE_PATH = '/binaries/espruino_2v29_pico_1r3.bin';
const PAGE = '<!DOCTYPE html><html><body>Sign in to use our exports</body></html>';

/** As much of an image as is checked: a vector table, a version and the board's name. */
const IMAGE = Buffer.alloc(64);
IMAGE.writeUInt32LE(0x20010000, 0);
IMAGE.writeUInt32LE(0x08010101, 4);
IMAGE.write('2v29\0PICO_R1_3', 16);

let server, served, asked, path, env;
const get = (...args) => statecade(['get', ...args], { cwd: path(), env });
const text = (name) => readFileSync(path(name), 'utf8');

beforeEach(async () => {
  asked = [];
  served = {
    '/modules/Scale.js': '// require("Manual")\nexports.sum = require("Sum"); require("Storage");',
    '/modules/Scale.min.js': 'exports.sum=0',
    '/modules/Sum.min.js': 'exports=require("Scale")',
    [IMAGE_PATH]: IMAGE,
  };
  server = createServer(({ url }, response) => {
    asked.push(url);
    const answer = served[url] ?? 404;
    if (typeof answer === 'function') answer(response);
    else if (typeof answer === 'number') response.writeHead(answer).end(PAGE);
    else response.end(answer);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  path = folderWith({});
  env = {
    STATECADE_ESPRUINO_URL: `http://127.0.0.1:${server.address().port}/`,
    STATECADE_CACHE: path('cache'),
    STATECADE_FIRMWARE: undefined,
  };
});
afterEach(() => void server.close().closeAllConnections());

test('a module comes as it is, with those that it requires', async () => {
  expect((await get('Scale')).status).toBe(0);
  expect(readdirSync(path('modules'))).toEqual(['Scale.js', 'Sum.min.js']);
  expect(text('modules/Scale.js')).toBe(served['/modules/Scale.js']);
  expect(asked).toEqual(['/modules/Scale.js', '/modules/Sum.js', '/modules/Sum.min.js']);
  expect((await get('Scale')).stdout).toBe('modules/Scale.js is up to date.\n');
});

test('an edited module is replaced only with --yes, and is kept even then', async () => {
  await get('Scale');
  for (const name of ['Scale.js', 'Sum.min.js']) writeFileSync(path(`modules/${name}`), 'mine()');
  expect((await get('Scale')).stderr).toMatch(/differs from your modules\/Scale\.js.*--yes/);
  expect(text('modules/Scale.js')).toBe('mine()');

  const [, copy] = /is now (\S+)/.exec((await get('Scale', '--yes')).stdout);
  expect(text('modules/Scale.js')).toBe(served['/modules/Scale.js']);
  expect([text(copy), text('modules/Sum.min.js')]).toEqual(['mine()', 'mine()']);
});

test.each([
  ['a page', PAGE, 'is not a module'],
  ['one word', 'Forbidden', 'is not a module'],
  ['nothing', '', 'is not a module'],
  ['a failure', 503, 'the server answered 503'],
  ['too much', `exports="${'a'.repeat(3e6)}"`, 'far too large'],
  [
    'half a file',
    (response) =>
      response
        .writeHead(200, { 'content-length': 99 })
        .write('exports=1', () => response.destroy()),
    'Cannot download',
  ],
])('%s in place of a required module leaves nothing written', async (_, answer, message) => {
  served['/modules/Sum.js'] = answer;
  expect(await get('Scale')).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readdirSync(path())).toEqual([]);
});

test('a module that the site lacks is named, and a built-in one is not asked for', async () => {
  expect((await get('scale')).stderr).toContain('has no module "scale"');
  asked = [];
  expect((await get('Storage')).stdout).toContain('built into');
  expect(asked).toEqual([]);
});

test.each(['../Scale', 'a/b', 'a\\b', '.hidden', 'a?b', '', 'x'.repeat(29)])(
  'the name %j is refused before anything is asked',
  async (name) => {
    expect((await get(name)).stderr).toContain("is not a module's name");
    expect(asked).toEqual([]);
  },
);

test("a module's own require cannot leave the folder either", async () => {
  served['/modules/Scale.js'] = 'exports = require("../Sum")';
  expect((await get('Scale')).stderr).toContain('"../Sum", which modules/Scale.js requires');
  expect(asked).toEqual(['/modules/Scale.js']);
  expect(readdirSync(path(), { recursive: true })).toHaveLength(2);
});

test('without a connection it says so', async () => {
  server.on('connection', (socket) => socket.destroy());
  expect((await get('Scale')).stderr).toMatch(/^error: Cannot download http.*Check the connection/);
});

test('the firmware goes to the cache, and a page does not replace it', async () => {
  const cached = path('cache/espruino_2v29_pico_1r3.bin');
  expect((await get('firmware')).stdout).toContain('Espruino 2v29');
  served[IMAGE_PATH] = PAGE;
  expect((await get('firmware')).stderr).toContain('is not Espruino for the Pico');
  expect(readFileSync(cached)).toEqual(IMAGE);
  expect(existsSync(path('modules'))).toBe(false);
});

const WATCH_PATH = '/ide/emu/emulator_banglejs2.js';

test.each([
  ['a page', PAGE],
  ['half of it', '// jsSendTouchEvent jsGfxGetPtr hwFlashRead lcdMemLCD_flip\n{'],
])("%s in place of the watch's emulator is not kept", async (_, answer) => {
  served[WATCH_PATH] = answer;
  const { stderr } = await get('firmware', '--for', 'banglejs2');
  expect(stderr).toContain('is not Espruino for the Bangle.js 2');
  expect([asked, readdirSync(path())]).toEqual([[WATCH_PATH], []]);
});

test('no firmware is asked for where there is no emulator', async () => {
  expect((await get('firmware', '--for', 'puckjs')).stderr).toContain('Puck.js has no emulator');
  expect(asked).toEqual([]);
});

onWatchEmulator('get', () => {
  test("keeps both boards' firmware, and each board finds its own", async () => {
    served[WATCH_PATH] = readFileSync(EMULATOR_PATH);
    await get('firmware');
    expect((await get('firmware', '--for', 'banglejs2')).stdout).toContain('for the Bangle.js 2');
    expect(readdirSync(path('cache'))).toEqual([BANGLEJS2.image, PICO.image]);
    const STATECADE_FIRMWARE = path(`cache/${PICO.image}`);
    const all = { ...process.env, ...env, STATECADE_FIRMWARE };
    const variables = jest.replaceProperty(process, 'env', all);
    expect((await firmwareIfGiven(BANGLEJS2, {})).version).toMatch(/^2v\d\d/);
    variables.restore();
  });
});

onUnicorn('the cached firmware', () => {
  test('is found with no option, unless STATECADE_FIRMWARE is empty', async () => {
    await get('firmware');
    const variables = jest.replaceProperty(process, 'env', { ...process.env, ...env });
    expect((await firmwareIfGiven(PICO, {})).version).toBe('2v29');
    process.env.STATECADE_FIRMWARE = '';
    expect(await firmwareIfGiven(PICO, {})).toBeUndefined();
    variables.restore();
  });
});
