// The page away from its usual server: as a static site, and mirroring a board.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromiumPath, NO_CHROMIUM, sees } from '../../../bench/chromium.ts';
import { configure } from '../../../targets/node/config/configure.ts';
import { FlashMemory } from '../../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../../targets/node/node-device.ts';
import { startSimulator } from '../../../targets/node/server/index.ts';
import { BoardSession } from '../../../targets/node/session/board-session.ts';
import { consoleSimulation } from '../../../targets/node/session/console-harness.ts';
import { consoleProbe } from '../../../targets/pico/monitor/console-probe.ts';
import { blocksOf } from '../../docs/tutorial.ts';
import { inputEventNamed } from '../../../targets/node/stick.ts';
import { bundlePage } from '../../../targets/web/bundle.ts';
import { describeUnless } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { launchChromium } from './browser.ts';
import { serveSite } from './serve.ts';

const GAME = `import { createMachine, spawnChild } from 'xstate';
import { lcd, RED } from 'statecade';
const spark = createMachine({ id: 'spark', initial: 'glowing', states: { glowing: {} } });
const entry = [spawnChild(spark), () => lcd.show('</script> mine', '')];
export default { name: 'Mine', key: 'mi', icon: '12345678', colour: RED, help: 'None', places: 1,
  machine: createMachine({ id: 'mine', initial: 'lit', states: { lit: { entry } } }) };`;

describeUnless(chromiumPath ? undefined : NO_CHROMIUM, 'the shared page', () => {
  let browser;
  beforeAll(async () => (browser = await launchChromium()));
  afterAll(() => browser.close());
  const isLit = (page, state) => page.locator(`[data-state="${state}"].active`).waitFor();

  describe('the static site', () => {
    const pathOf = folderWith({
      'config.json': { games: ['./mine.ts', 'jormungandr'] },
      'mine.ts': GAME,
      'www/arcade/CNAME': 'kept',
    });
    let server, served, url;

    async function open(options) {
      const page = await (await browser.newContext(options)).newPage();
      page.on('request', (request) =>
        expect(request.url()).toMatch(/^(blob:)?http:\/\/127\.0\.0\.1/),
      );
      await page.goto(url);
      await sees(page, 'name');
      return page;
    }

    beforeAll(async () => ({ server, served, url } = await serveSite(pathOf)));
    afterAll(() => server.close());

    test('on a phone it is the handheld alone, in under 400 KB, with the debugger a tap away', async () => {
      const page = await open({ viewport: { width: 390, height: 844 }, hasTouch: true });
      const bytes = served.map((file) => gzipSync(readFileSync(file)).length);
      expect(bytes.reduce((sum, more) => sum + more)).toBeLessThan(400_000);
      expect(page.workers()).toHaveLength(1);
      expect(await page.locator('.live-charts').isVisible()).toBe(false);
      await page.getByRole('button', { name: 'Debugger' }).tap();
      await isLit(page, 'nameEntry.choosingLetters');
      await page.close();
    });

    test('it plays the user’s game beside its charts, downloads the run and keeps the save', async () => {
      const page = await open({ viewport: { width: 1440, height: 900 } });
      const tap = async (name, text) => {
        await page.getByRole('button', { name, exact: true }).click();
        await sees(page, text);
      };
      await tap('stick.up', 'BAA');
      await tap('button.press', 'BAA');
      await page.getByRole('button', { name: 'button.press', exact: true }).click();
      await sees(page, 'Mine');
      await tap('button.press', '</script> mine');
      await isLit(page, 'mine.lit');
      await page.locator('.charts select').selectOption('spark');
      await isLit(page, 'spark.glowing');

      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByText('Scenario').click(),
      ]);
      expect(readFileSync(await download.path(), 'utf8')).toContain('expect "</script> mine"');
      await page.reload();
      await sees(page, 'BAA');
      await page.close();
    });

    test('it leaves other files alone, and tells nothing of this computer', async () => {
      expect(readFileSync(pathOf('www/arcade/CNAME'), 'utf8')).toBe('kept');
      for (const file of served) expect(readFileSync(file, 'utf8')).not.toContain(process.cwd());
    });
  });

  test('a machine’s site runs it, with its pins, events and chart', async () => {
    const pathOf = folderWith({ 'thermostat.ts': blocksOf('docs/own-machine.md')[0].text });
    const { server, url } = await serveSite(pathOf, [pathOf('thermostat.ts')]);
    const page = await browser.newPage();
    try {
      await page.goto(url);
      await isLit(page, 'thermostat.on.heater.heating');
      await page.getByRole('slider', { name: 'A5' }).fill('0.25');
      await isLit(page, 'thermostat.on.heater.idle');
      await page.getByRole('button', { name: 'toggle' }).first().click();
      await isLit(page, 'thermostat.off');
      const headings = await page.locator('.machine h2').allTextContents();
      expect(headings).toEqual(['Events', 'Pins', 'Start']);
    } finally {
      await page.close();
      server.close();
    }
  });

  test('a mirror follows a board’s reports, stops at a breakpoint, and tells when they differ', async () => {
    const origin = { setup: configure({}), seed: 1, memory: new FlashMemory() };
    const board = createNodeDevice({ ...origin, memory: new FlashMemory() });
    board.powerOn();
    const simulator = await startSimulator({ page: await bundlePage(), port: 0 });
    const session = new BoardSession(consoleSimulation(origin), () => {});
    simulator.open(session);
    function play(name, waitMs, rows?) {
      board.advance(1);
      const inputs = [{ ms: board.clock.now(), step: `event ${name}` }];
      board.send(inputEventNamed(name));
      board.advance(waitMs);
      const { ms, lcd } = board.frame();
      const text = rows?.map((row) => row.padEnd(16)).join('');
      const differenceFrom = (mirror) =>
        text
          ? consoleProbe().differenceOf([btoa(text), ''], mirror)
          : expect(mirror.frame().lcd).toEqual(lcd);
      session.take({ ms, inputs, differenceFrom });
    }

    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    try {
      await page.goto(simulator.url);
      for (let count = 0; count < 3; count++) play('button.press', 100);
      await isLit(page, 'snakeActor.countingDown');
      await page.locator('[data-state="snakeActor.crashed"] text').first().click();
      await page.locator('.breakpoint').waitFor();
      play('stick.up', 9000);
      await page.getByRole('button', { name: 'Resume' }).waitFor();
      await isLit(page, 'snakeActor.crashed');
      expect(await page.locator('.notice').count()).toBe(0);
      play('stick.up', 10, ['Something', 'else']);
      await page.getByText(/diverged.*"Something \/ else"/).waitFor();
    } finally {
      await page.close();
      await simulator.close();
    }
  });
});
