// The case on phones and under a mouse, in real Chromium. Each test opens its own tab.
import { chromiumPath, sees } from '../../../bench/chromium.ts';
import { configure } from '../../../targets/node/config/configure.ts';
import { projectOf } from '../../../targets/project/index.ts';
import { startSimulator } from '../../../targets/node/server/index.ts';
import { bundlePage } from '../../../targets/web/bundle.ts';
import { launchChromium } from './browser.ts';

const PHONES = [
  [844, 390],
  [375, 553],
  [390, 720],
  [568, 320],
];

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

(chromiumPath ? describe : describe.skip)('the handheld in Chromium', () => {
  let server, browser, page;
  const errors = [];

  async function open(options = {}, beforeLoad?) {
    page = await browser.newPage(options);
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(error.message));
    if (beforeLoad) await page.addInitScript(beforeLoad);
    await page.goto(server.url);
    await page.getByRole('switch', { name: 'Power', checked: true }).waitFor();
  }

  const boxOf = (selector) => page.locator(selector).boundingBox();

  async function expectNoticesClearOfTheCase() {
    for (const name of ['first.json', 'second.json']) {
      const buffer = Buffer.from('{ "gameState": {} }');
      await page.setInputFiles('[type=file]', { name, buffer, mimeType: 'application/json' });
      await page.locator('.notice', { hasText: name }).waitFor();
    }
    expect(overlap(await boxOf('.notices'), await boxOf('.case'))).toBe(false);
  }

  beforeAll(async () => {
    server = await startSimulator({ page: await bundlePage(), port: 0 });
    const project = projectOf({ setup: configure({ matrix: { kind: 'ws2812' } }) });
    server.open(await project.openSession({ seed: 1 }));
    browser = await launchChromium();
  });

  afterEach(async () => {
    await page.close();
    expect(errors.splice(0)).toEqual([]);
  });

  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  test.each(PHONES)('is whole, uncovered and fit for fingers at %i×%i', async (width, height) => {
    await open({ viewport: { width, height }, hasTouch: true, isMobile: true });
    for (const part of ['.lcd', '.matrix', '.stick', '.fire', 'text="Hold to leave"']) {
      const box = await boxOf(part);
      const margins = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
      expect([part, Math.min(...margins) >= 0]).toEqual([part, true]);
    }
    await expectNoticesClearOfTheCase();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

    const tooSmall = await page.$$eval('button, a, select, [type=range], .stick, .fire', (all) =>
      all
        .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => one.outerHTML),
    );
    expect(tooSmall).toEqual([]);

    const { height: closed } = await boxOf('.notices');
    await page.locator('.notice p', { hasText: 'second.json' }).tap();
    expect((await boxOf('.notices')).height).toBeGreaterThan(closed);
  });

  test('is clear of notices in the narrowest window that has the charts beside it', async () => {
    await open({ viewport: { width: 900, height: 1000 } });
    await expectNoticesClearOfTheCase();
    expect(overlap(await boxOf('.notices'), await boxOf('.live-charts'))).toBe(false);
  });

  test('lands a drag of the timeline where the finger lifts, with event buttons that can be read', async () => {
    await open({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
    const squashed = await page.$$eval('.charts-triggers button', (all) =>
      all.map((one) => one.scrollWidth > one.clientWidth),
    );
    expect(new Set(squashed)).toEqual(new Set([false]));

    await page.getByRole('button', { name: 'Pause' }).tap();
    await page.getByRole('button', { name: 'Resume' }).waitFor();
    const slider = page.getByRole('slider', { name: 'Timeline' });
    await slider.scrollIntoViewIfNeeded();
    const [{ x, y, width, height }, end] = [
      await slider.boundingBox(),
      +(await slider.inputValue()),
    ];
    const touch = await page.context().newCDPSession(page);
    const at = (share) => [{ x: x + 8 + share * (width - 16), y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(1) });
    for (const share of [0.8, 0.6, 0.25]) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.getByText('This is a replay').waitFor();

    // A new page has only the server's word for the time.
    await page.reload();
    await page.getByText('This is a replay').waitFor();
    expect((await slider.inputValue()) / end).toBeCloseTo(0.25, 1);
    await page.getByRole('button', { name: 'Back to the present' }).tap();
    await page.getByRole('button', { name: 'Pause' }).waitFor();
  });

  test('takes no right-click, on the button or the stick', async () => {
    await open();
    const capsAtRest = await page.locator('.controls').innerHTML();
    for (const part of ['.fire', '.stick']) {
      await page.locator(part).hover({ position: { x: 30, y: 25 } });
      await page.mouse.down({ button: 'right' });
      expect(await page.locator('.controls').innerHTML()).toBe(capsAtRest);
      await page.mouse.up({ button: 'right' });
    }
  });

  test('has no sound switch to disagree with Settings, and the tab remembers its mute', async () => {
    await open();
    expect(await page.getByRole('switch').allTextContents()).toEqual(['Power', 'RGB colour']);
    await page.getByRole('button', { name: 'Mute tab', pressed: false }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Mute tab', pressed: true }).waitFor();
  });

  test('works when the browser refuses its storage', async () => {
    await open({}, () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    });
    await page.getByRole('button', { name: 'Mute tab' }).click();
    await page.getByRole('button', { name: 'Mute tab', pressed: true }).waitFor();
  });

  test('swaps the matrix in a paused game, which a long press then leaves', async () => {
    const hues = () =>
      page.$$eval('.led.lit', (leds) => leds.map(({ style }) => style.getPropertyValue('--hue')));
    const fire = (event) => page.locator('.charts-triggers').getByText(event).click();
    await open();
    await fire('button.press');
    await sees(page, 'Start game');
    await page.getByRole('button', { name: 'Pause' }).click();
    await fire('button.press');
    await sees(page, 'Lives 3');

    const inColour = await hues();
    await page.getByRole('switch', { name: 'RGB colour', checked: true }).click();
    await page.getByRole('switch', { name: 'RGB colour', checked: false }).waitFor();
    expect(await hues()).not.toEqual(inColour);
    expect(new Set(await hues()).size).toBe(1);

    await page.locator('.fire').hover();
    await page.mouse.down();
    await sees(page, 'Start game');
  });
});
