// Follows docs/own-device.md from the packed package, with a small display module in place of Espruino's.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../../bench/chromium.ts';
import { onFirmware } from '../support/firmware.ts';
import { started } from '../targets/cli/support.ts';
import { StandIn } from '../targets/pico/flasher/stand-in.ts';
import { connect } from '../targets/node/session/support.ts';
import { newProject, run, statecade } from './packed.ts';
import { typeIn } from './tutorial.ts';

const DISPLAY = `exports.connect = function (bus) {
  var g = Graphics.createArrayBuffer(128, 64, 1, { vertical_byte: true, msb: false });
  bus.writeTo(0x3c, 0, 0x20, 0, 0xa1, 0xc8, 0x8d, 0x14, 0xaf);
  g.flip = function () { bus.writeTo(0x3c, 0x40, g.buffer); };
  return g;
};`;
const STATION = 'src/station.ts';

let project;
const inProject = (...args) => statecade(project, ...args);

beforeAll(async () => {
  project = await newProject('frost guard', '--device');
  typeIn('docs/own-device.md', project, writeFileSync);
  mkdirSync(join(project, 'modules'));
  writeFileSync(join(project, 'modules/SSD1306.js'), DISPLAY);
  const steps = readFileSync(join(project, 'scenarios/record.txt'), 'utf8');
  writeFileSync(join(project, 'shown.txt'), `${steps}show`);
});

async function frameOn(target) {
  const frame = JSON.parse(await inProject('run', 'shown.txt', '--target', target));
  // The firmware has its own font, and its work takes time.
  expect(frame.parts.screen.pixels.join('')).toMatch(/[^\u2800]/);
  delete frame.parts.screen.pixels;
  return { ...frame, ms: 0 };
}

test('its types check, with no declarations of its own', async () => {
  expect(await run(project, process.execPath, 'node_modules/typescript/bin/tsc')).toBe('');
});

test.each(['src/device.ts', STATION])('%s passes its test, with every transition', async (file) => {
  const report = await inProject('test', file);
  expect(report).toMatch(/^\s*frostGuard +(\d+)\/\1 +(\d+)\/\2/m);
  expect(report).toMatch(/played 1 scenario.*Passed/s);
});

test('charts draws both machines', async () => {
  await inProject('charts', STATION);
  expect(readFileSync(join(project, 'statecharts/frostGuard.svg'), 'utf8')).toContain('isCold');
});

test('compiled, it ends as it does under XState', async () => {
  const frame = await frameOn('node');
  expect(frame.files).toEqual({ lowest: '-2' });
  expect(await frameOn('pico')).toEqual(frame);
});

test('the simulator takes its controls and its serial input', async () => {
  const sim = started(['sim', STATION, '--port', '0', '--no-open'], { cwd: project });
  try {
    const tab = await connect(await sim.says(/http:\S+/));
    tab.send({ type: 'set', part: 'soil', control: 'temperature', value: 1 });
    await tab.next('pins', ({ parts }) => parts.heater.brightness === 100);
    tab.send({ type: 'type', port: 'Serial1', text: '?' });
    const { serial } = await tab.next('pins', (display) => display.serial?.Serial1);
    expect(serial.Serial1).toBe('lowest 1\r\n');
    tab.socket.close();
  } finally {
    await sim.stop();
  }
});

test('upload sends the display’s module too, and monitor puts an error in the user’s words', async () => {
  const board = await new StandIn().listen();
  try {
    await inProject('upload', STATION, '--port', board.port);
    expect([...board.files.keys()]).toEqual(expect.arrayContaining(['station', 'SSD1306']));

    const column = board.files.get('station').toString('latin1').indexOf('println') + 1;
    const error = { toString: () => 'Error: lost', stack: `    at station:1:${column}` };
    board.globals.statecadeError = [error, 0];
    const monitor = started(['monitor', STATION, '--port', board.port], { cwd: project });
    try {
      await monitor.says(/Error: lost\n.*src\/station\.ts:\d+/);
      // It outlasts a reset, which cuts the connection.
      board.linesLeft = 0;
      await monitor.says(/Waiting for it/);
      board.linesLeft = Infinity;
      await monitor.says(/Waiting for it.*Listening/s);
    } finally {
      await monitor.stop();
    }
  } finally {
    board.server.close();
  }
});

onFirmware('the device', () => {
  test('ends as it does under XState', async () => {
    expect(await frameOn('firmware')).toEqual(await frameOn('node'));
  });

  test('has a profile', async () => {
    expect(await inProject('profile', 'shown.txt')).toMatch(/frostGuard +sensor\.measuring/);
  });

  test('is mirrored, with what its thermometer and its serial port give', async () => {
    const board = started(['emulate', STATION], { cwd: project });
    const port = await board.says(/tcp:\S+/);
    const args = ['sim', STATION, '--board', port, '--port', '0', '--no-open'];
    const sim = started(args, { cwd: project });
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(await sim.says(/http:\S+/));
      board.type('set soil.temperature -7\nwait 3000\ntype Serial1 "?"');
      await page.getByText('lowest -7').first().waitFor();
      board.type('type Serial1 "?"');
      await page.getByText(/lowest -7\s+lowest -7/).waitFor();
      expect(await page.locator('.notice').allTextContents()).toEqual([]);
    } finally {
      await browser.close();
      await sim.stop();
      await board.stop();
    }
  });
});
