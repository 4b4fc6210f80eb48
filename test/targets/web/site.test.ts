// The static site as a player has it, in real Chromium: with the debugger hidden, and in several tabs.
import { chromiumPath, NO_CHROMIUM, sees } from '../../../bench/chromium.ts';
import { describeUnless } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { launchChromium } from './browser.ts';
import { serveSite } from './serve.ts';

/** It waits for the player: a push up ends it with 7 points, and a press leaves it. */
const GAME = `import { createMachine } from 'xstate';
import { lcd, RED } from 'statecade';
export default { name: 'Mine', key: 'mi', icon: '12345678', colour: RED, help: 'None', places: 5,
  leavesOnPress: true,
  machine: createMachine({ id: 'mine', output: { score: 7 }, initial: 'on', states: {
    on: { entry: () => lcd.show('Under way', ''), on: { 'stick.up': 'over' } },
    over: { type: 'final' } } }) };`;

const KEY = 'statecade.save /arcade/';
const LAPTOP = { viewport: { width: 1366, height: 650 } };
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const SCREENS = [
  LAPTOP,
  { viewport: { width: 900, height: 520 } },
  phone(390, 720),
  phone(375, 553),
  phone(844, 390),
];

describeUnless(chromiumPath ? undefined : NO_CHROMIUM, 'the site in play', () => {
  let browser, site, context;
  beforeAll(async () => {
    site = await serveSite(
      folderWith({ 'config.json': { games: ['./mine.ts'] }, 'mine.ts': GAME }),
    );
    browser = await launchChromium();
  });
  afterEach(() => context.close().then(() => (context = undefined)));
  afterAll(() => Promise.all([browser.close(), site.server.close()]));

  const button = (page, name) => page.getByRole('button', { name, exact: true });
  const saveOf = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);

  async function open(options = LAPTOP, stored?) {
    context ??= await browser.newContext(options);
    const page = await context.newPage();
    if (stored)
      await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
    await page.goto(site.url);
    await sees(page, 'Your name');
    if (!options.isMobile) await button(page, 'Debugger').click();
    return page;
  }

  async function startGame(page) {
    await page.keyboard.press('Enter');
    await sees(page, 'Start game');
    await page.keyboard.press('Enter');
    await sees(page, 'Under way');
  }

  const setHidden = (page, value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);

  /** Each is whole in the window, and none lies over another. */
  async function expectInView(page, ...selectors) {
    const { width, height } = page.viewportSize();
    const boxes = await Promise.all(selectors.map((each) => page.locator(each).boundingBox()));
    boxes.forEach((a, at) => {
      const margin = Math.min(a.x, a.y, width - a.x - a.width, height - a.y - a.height);
      const covered = boxes.filter(
        (b) =>
          a !== b &&
          a.x < b.x + b.width &&
          b.x < a.x + a.width &&
          a.y < b.y + b.height &&
          b.y < a.y + a.height,
      );
      expect([selectors[at], margin >= 0, covered]).toEqual([selectors[at], true, []]);
    });
  }

  test('three tabs that end a run together keep all three scores', async () => {
    const pages = [await open(), await open(), await open()];
    await Promise.all(pages.map(startGame));
    await Promise.all(pages.map((page) => page.keyboard.press('ArrowUp')));
    const all = 'AAA\x07\0'.repeat(3);
    for (const page of pages) {
      await page.waitForFunction(
        ([key, all]) => Object.values(JSON.parse(localStorage.getItem(key))).includes(all),
        [KEY, all],
      );
      expect(await page.locator('.notice').count()).toBe(0);
    }
  });

  test.each(SCREENS)(
    'at $viewport, the handheld, a notice and the pause are all in view',
    async (screen) => {
      const page = await open(screen, 'not JSON');
      await expectInView(page, '.case', '.notice:has-text("could not be read")');
      await startGame(page);
      await setHidden(page, true);
      await button(page, 'Resume').waitFor();
      await setHidden(page, false);
      await expectInView(page, '.case', '.notice', '.banner');
      await button(page, 'Resume').click();
      await button(page, 'Resume').waitFor({ state: 'detached' });
    },
  );

  test('a press after a hidden tab’s pause resumes the game, and does not leave it', async () => {
    const page = await open();
    await startGame(page);
    await setHidden(page, true);
    await button(page, 'Resume').waitFor();
    await setHidden(page, false);
    await page.keyboard.press('Enter');
    await button(page, 'Resume').waitFor({ state: 'detached' });
    await page.keyboard.press('ArrowUp');
    await sees(page, 'Score 7');
  });

  test('a replay says that it is not saved, and can be resumed, with the debugger hidden', async () => {
    const page = await open(phone(390, 720));
    await startGame(page);
    await button(page, 'Debugger').tap();
    await button(page, 'Step back').tap();
    await button(page, 'Debugger').tap();
    await page.evaluate(() => scrollTo(0, 0));
    await expectInView(page, '.case', '.banner:has-text("is not saved")');
    await page.keyboard.press('ArrowDown');
    await button(page, 'Resume').tap();
    await button(page, 'Back to my save').waitFor();
    await expectInView(page, '.case', '.banner:has-text("are not saved")');
  });

  test('one finger holds the button while another works Power, which restores the display', async () => {
    const page = await open(phone(390, 720), '{"nm":"ZOE","ct":"\\u0000"}');
    const touch = await context.newCDPSession(page);
    const send = (type, ...touchPoints) =>
      touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [fire, power] = await Promise.all(
      ['.fire .cap', '.switch:has-text("Power")'].map(async (selector, id) => {
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        return { id, x: x + width / 2, y: y + height / 2 };
      }),
    );
    const isOn = (checked) => page.getByRole('switch', { name: 'Power', checked }).waitFor();

    await page.getByRole('switch', { name: 'Power' }).tap();
    await isOn(false);
    await send('touchStart', fire);
    await send('touchStart', fire, power);
    await send('touchEnd', power);
    await isOn(true);
    await send('touchEnd');
    await page.waitForFunction((key) => JSON.parse(localStorage.getItem(key)).ct === '\x05', KEY);
    expect((await saveOf(page)).nm).toBe('ZOE');
  });
});
