// What the page offers for real boards, for users' own code: in `sim`, and when that does not build.
import { writeFileSync } from 'node:fs';
import { chromiumPath, NO_CHROMIUM, sees } from '../../../bench/chromium.ts';
import buildJob from '../../../targets/cli/sim/build-job.ts';
import { keepLoaded, loadFirst } from '../../../targets/cli/sim/project.ts';
import { Background } from '../../../targets/node/server/background.ts';
import { startSimulator } from '../../../targets/node/server/index.ts';
import { Reloader } from '../../../targets/node/server/watch.ts';
import { bundlePage } from '../../../targets/web/bundle.ts';
import { statecade } from '../../support/command.ts';
import { describeUnless } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { connect } from '../node/session/support.ts';
import { StandIn } from '../pico/flasher/stand-in.ts';
import { button, openDialog, outcomeOf } from './boards-dialog.ts';
import { launchChromium } from './browser.ts';
import { plugIn } from './serial.ts';
import { serveFolder } from './serve.ts';

const lamp = (level) => `import { createMachine } from 'xstate';
export default createMachine({ context: ({ input }) => ({ level: ${level}, room: input.room }) });`;

const GAME = `import { createMachine } from 'xstate';
import { lcd, RED } from 'statecade';
export default { name: 'Mine', key: 'mi', icon: '12345678', colour: RED, help: 'None', places: 5,
  machine: createMachine({ id: 'mine', entry: () => lcd.show(new Proxy({ a: 'a' }, {}).a, '') }) };`;

// A second build of a game takes seconds, and this is a failure of another kind.
jest.mock('../../../targets/banglejs2/build/index.ts', () => ({
  appFolder: () => Promise.reject(new RangeError('<b>too deep')),
}));

let stop;
// Another thread would load the compiler again, and no test here looks at a chart.
beforeEach(() => {
  jest
    .spyOn(Background.prototype, 'do')
    .mockImplementation(async (job) => job.offer && buildJob(job));
});
afterEach(async () => {
  await stop?.();
  stop = undefined;
  jest.restoreAllMocks();
});

async function simulate(given, page = { html: '', js: '', css: '' }) {
  const simulator = await startSimulator({ port: 0, page });
  const options = { seed: 1, input: { room: 'hall' } };
  const stopWatching = await keepLoaded(simulator, given, await loadFirst(given), options);
  stop = () => stopWatching().then(() => simulator.close());
  return simulator.url;
}

test('sim draws the wiring for the config’s pins, and offers nothing while that has a mistake', async () => {
  const config = folderWith({ 'config.json': { pins: { buzzer: 'B9' } } })('config.json');
  jest.spyOn(console, 'error').mockImplementation();
  const url = await simulate({ config });
  const tab = await connect(url);
  const { files } = await tab.next('offers');
  const picture = await (await fetch(new URL(files.wiring.url, url))).text();
  expect(picture.match(/>B9</g)).toHaveLength(2);

  writeFileSync(config, '{');
  const { files: now } = await tab.next('offers', (it) => it.files.pico.problem);
  expect(now.pico).toEqual({ problem: expect.stringMatching('config.json') });
});

test('a machine for another board is offered to no Pico', async () => {
  const file = folderWith({ 'lamp.ts': lamp(1) })('lamp.ts');
  const tab = await connect(await simulate({ file, for: 'puckjs' }));
  expect((await tab.next('offers')).files).toEqual({});
});

describeUnless(chromiumPath ? undefined : NO_CHROMIUM, 'in the page', () => {
  let browser, page;
  beforeAll(async () => (browser = await launchChromium()));
  beforeEach(async () => (page = await browser.newPage()).setDefaultTimeout(0));
  afterEach(() => page.close());
  afterAll(() => browser.close());

  test('sim flashes a machine as it now is, or says why it cannot', async () => {
    // The page must not depend on the simulator's having noticed a save.
    jest.spyOn(Reloader.prototype, 'follow').mockResolvedValue();
    const stderr = jest.spyOn(process.stderr, 'write').mockImplementation();
    const file = folderWith({ 'lamp.ts': lamp(1) })('lamp.ts');
    const board = await new StandIn().listen();
    try {
      await plugIn(page, board.port);
      await page.goto(await simulate({ file }, await bundlePage()));
      await openDialog(page);

      writeFileSync(file, lamp(2));
      expect(await outcomeOf(page, 'Flash')).toMatch(/^lamp is on the board.*\nIt is running/);
      expect(board.globals.actor.getSnapshot().context).toEqual({ level: 2, room: 'hall' });

      writeFileSync(file, lamp('new Proxy({ a: 3 }, {}).a'));
      const why = /Flashing a Pico is not offered.*lamp.ts:2: .*Proxy/s;
      expect(await outcomeOf(page, 'Flash')).toMatch(why);
      expect(stderr.mock.calls.join()).toMatch(why);
      expect(board.globals.actor.getSnapshot().context.level).toBe(2);

      const needy = lamp(4).replace(
        '}) });',
        "}), on: { log: { actions: () => require('diary') } } });",
      );
      writeFileSync(file, needy);
      expect(await outcomeOf(page, 'Flash')).toMatch(/diary/);
      expect(board.globals.actor.getSnapshot().context.level).toBe(2);
      board.files.set('diary', Buffer.from('exports.pages = 1'));
      expect(await outcomeOf(page, 'Flash')).toMatch(/It is running/);
      expect(board.globals.actor.getSnapshot().context.level).toBe(4);
    } finally {
      board.server.close();
    }
  });

  test('a game that does not compile costs a site only its boards, and both say why', async () => {
    const pathOf = folderWith({
      'statecade.config.json': { games: ['./mine.ts'] },
      'mine.ts': GAME,
    });
    const { status, stderr } = await statecade(['site', '--out', 'www/arcade'], { cwd: pathOf() });
    const whys = [
      expect.stringMatching('Flashing a Pico is not offered.*\nmine.ts:4: .*Proxy'),
      expect.stringMatching('The Bangle.js 2 app is not offered.*\nRangeError: <b>too deep'),
    ];
    expect([status, ...stderr.split('warning: ').slice(1)]).toEqual([0, ...whys]);

    const { server, url } = await serveFolder(pathOf);
    try {
      await page.goto(url);
      await sees(page, 'Your name');
      await openDialog(page);
      expect(await page.locator('.boards .problem').allTextContents()).toEqual(whys);
      expect(await button(page, 'Flash').count()).toBe(0);
    } finally {
      server.close();
    }
  });
});
