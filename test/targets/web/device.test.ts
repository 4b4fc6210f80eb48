// A machine with parts in real Chromium. The simulator's tests follow one run, in order.
import { chromiumPath, NO_CHROMIUM, startServer } from '../../../bench/chromium.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { startSimulator } from '../../../targets/node/server/index.ts';
import { BoardSession } from '../../../targets/node/session/board-session.ts';
import { machineSimulation } from '../../../targets/node/session/machine-session.ts';
import { bundlePage } from '../../../targets/web/bundle.ts';
import { describeUnless } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { launchChromium } from './browser.ts';
import { DEVICE } from './device.ts';
import { serveSite } from './serve.ts';

describeUnless(chromiumPath ? undefined : NO_CHROMIUM, 'the page of a device', () => {
  const pathOf = folderWith({ 'shed.js': DEVICE });
  const errors = [];
  let browser, page;

  const role = (kind, name, options = {}) =>
    page.getByRole(kind, { name, exact: true, ...options });
  const click = (name) => role('button', name).click();
  const says = (locator, text) => locator.filter({ hasText: text }).waitFor();
  const isLit = (state) => page.locator(`[data-state="${state}"].active`).waitFor();
  const log = () => page.getByRole('log', { name: /^Text from/ });
  const hasValue = async (locator, value) =>
    page.waitForFunction(
      ([input, it]) => input.value === it,
      [await locator.elementHandle(), value],
    );
  const showsPixels = (count) =>
    page.waitForFunction((wanted) => {
      const { data } = document
        .querySelector('canvas')
        .getContext('2d')
        .getImageData(0, 0, 128, 64);
      const lit = [...Array(128 * 64).keys()].filter((at) => data[4 * at + 3]);
      return lit.length === wanted && lit.every((at, index) => at === index);
    }, count);

  async function open(url, options) {
    await page?.close();
    page = await browser.newPage(options);
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(url);
  }

  async function enter(locator, text) {
    await locator.fill(text);
    await locator.press('Enter');
  }

  beforeAll(async () => (browser = await launchChromium()));
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => browser.close());

  describe('in the simulator', () => {
    let server;
    const scenario = async () => (await fetch(`${server.url}/run.txt`)).text();

    beforeAll(async () => {
      server = await startServer(['shed.js'], '0', pathOf());
      await open(server.url, { viewport: { width: 1366, height: 650 } });
    });
    afterAll(() => server.stop());

    test('each part has a card, and its pin has no second control', async () => {
      await says(role('group', 'air'), 'BME280 · I2C1 0x76');
      await says(role('group', 'lamp'), '50 %');
      await says(role('group', 'tank'), '"<b>rain</b>"');
      await says(page.locator('[data-pin="A5"]'), 'knob');
      const controls = page.locator('[data-pin] :is(input, button)');
      expect(await controls.evaluateAll((all) => all.map((it) => it.ariaLabel))).toEqual(['A6']);
    });

    test('a control is set by keys, by a number or by a switch, while the display stays in view', async () => {
      await role('slider', 'knob position').press('ArrowRight');
      await says(role('group', 'lamp'), '51 %');
      await showsPixels(32);
      await enter(role('spinbutton', 'tank depth, in m'), '1.5');
      await showsPixels(48);
      await role('switch', 'tank lid').press('Space');
      await says(role('group', 'tank'), 'isOpentrue');
      const { y, width } = await page.locator('canvas').boundingBox();
      expect(y).toBeGreaterThan(0);
      expect(width).toBeGreaterThanOrEqual(256);
    });

    test('a number out of range is refused, and not sent', async () => {
      const field = role('spinbutton', 'air temperature, in °C');
      await enter(field, '200');
      await says(page.getByRole('alert'), 'Give a number from -40 to 85.');
      await field.press('Escape');
      await hasValue(field, '20');
      expect(await scenario()).not.toContain('set air');
    });

    test('a drag puts few values on the timeline, and its last one for sure', async () => {
      await role('slider', 'knob position').evaluate((slider) => {
        for (let value = 1; value <= 90; value++) {
          slider.value = value;
          slider.dispatchEvent(new Event('input'));
        }
      });
      await says(role('group', 'lamp'), '90 %');
      expect((await scenario()).match(/(?<=set knob.position )\d+/g)).toEqual(['51', '1', '90']);
    });

    test('the past shows its own values and picture', async () => {
      await role('slider', 'Timeline').press('Home');
      await hasValue(role('slider', 'knob position'), '50');
      await hasValue(role('spinbutton', 'tank depth, in m'), '1');
      await showsPixels(0);
      await role('slider', 'Timeline').press('End');
      await hasValue(role('slider', 'knob position'), '90');
      await showsPixels(48);
      await click('Resume');
    });

    test('a button is down while the pointer or a key holds it', async () => {
      await role('button', 'Press door').hover();
      await page.mouse.down();
      await isLit('shed.open');
      await page.mouse.move(900, 300);
      await page.mouse.up();
      await isLit('shed.shut');
      await role('button', 'Press door').focus();
      await page.keyboard.down('Space');
      await isLit('shed.open');
      await page.keyboard.up('Space');
      await isLit('shed.shut');
    });

    test('a part can be unplugged', async () => {
      await role('switch', 'lamp plugged').click();
      await role('switch', 'lamp plugged', { checked: false }).waitFor();
      expect(await page.locator('.unplugged h3').allTextContents()).toEqual(['lamp']);
      expect(await role('group', 'lamp').innerText()).not.toContain('90 %');
    });

    test('a typed line has the chosen ending, and Storage outlives a power cycle', async () => {
      await enter(role('textbox', 'Line to send to Serial2'), 'one');
      await role('combobox', 'Line ending').selectOption('CR LF');
      await enter(role('textbox', 'Line to send to Serial2'), 'two');
      await says(page.locator('.file summary'), 'typed 9 bytes');
      expect(await role('group', 'Contents of typed').textContent()).toBe('one\ntwo\n');
      await click('Power cycle');
      await says(log(), 'found 9');
      expect(await scenario()).toMatch(/type Serial2 "two\\r\\n"\n(wait \d+\n)?power-cycle/);
    });

    test('text stays text, and bytes are shown as they are', async () => {
      await click('odd');
      await says(log(), '<i>red</i>\\x1b[0m\\r!');
      await says(page.locator('.file summary'), '<b>raw 8 bytes');
      await says(role('group', 'Contents of <b>raw'), '00 41 e0 82 80 c4 80 ff');
      await role('img', '2 LEDs on B15').waitFor();
      await role('combobox', 'Port').selectOption('USB');
      await says(log(), 'over USB');
      await role('combobox', 'Port').selectOption('Serial2');
    });

    test('the terminal follows its end, unless the user has scrolled up', async () => {
      const below = () => log().evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight);
      await click('chatter');
      await says(log(), 'part 1');
      expect(await below()).toBeLessThan(2);
      await log().evaluate(
        (it) => new Promise((done) => Object.assign(it, { onscroll: done, scrollTop: 0 })),
      );
      await click('chatter');
      await role('button', 'Show the latest').waitFor();
      expect(await log().evaluate((it) => it.scrollTop)).toBe(0);
      await click('Show the latest');
      await says(log(), 'part 2');
      expect(await below()).toBeLessThan(2);
    });
  });

  test('its static site runs on a phone, with the display above whichever slider is moved', async () => {
    const { server, url } = await serveSite(pathOf, [pathOf('shed.js')]);
    try {
      await open(url, { viewport: { width: 390, height: 844 }, hasTouch: true });
      await role('slider', 'tank depth').fill('0.5');
      await showsPixels(16);
      await role('slider', 'tank depth').evaluate((it) => it.scrollIntoView({ block: 'center' }));
      expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
      expect((await page.locator('canvas').boundingBox()).y).toBeGreaterThan(0);
      await enter(role('textbox', 'Line to send to Serial2'), 'hello');
      await role('button', 'Power cycle').tap();
      await says(log(), 'found 6');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    } finally {
      server.close();
    }
  });

  test('in a mirror of a board nothing can be set', async () => {
    const simulation = machineSimulation(await bundleProgram(pathOf('shed.js')), { seed: 1 });
    const simulator = await startSimulator({ page: await bundlePage(), port: 0 });
    try {
      simulator.open(new BoardSession(simulation, () => {}));
      await open(simulator.url);
      await role('group', 'door').waitFor();
      await says(log(), 'found 0');
      expect(await page.locator('.machine :is(input, button):visible').count()).toBe(0);
      expect(await role('button', 'Power cycle').count()).toBe(0);
    } finally {
      await page.close();
      await simulator.close();
    }
  });
});
