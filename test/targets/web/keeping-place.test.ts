// Keeping your place in the debugger, in real Chromium, while the machine's file is edited.
// The tests follow one run, in order.
import { writeFileSync } from 'node:fs';
import { chromiumPath, NO_CHROMIUM } from '../../../bench/chromium.ts';
import { keepLoaded, loadFirst } from '../../../targets/cli/sim/project.ts';
import { configure } from '../../../targets/node/config/configure.ts';
import { FlashMemory } from '../../../targets/node/flash-memory.ts';
import { Background } from '../../../targets/node/server/background.ts';
import { startSimulator } from '../../../targets/node/server/index.ts';
import { ConsoleSession } from '../../../targets/node/session/console-session.ts';
import { bundlePage } from '../../../targets/web/bundle.ts';
import { describeUnless } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { launchChromium } from './browser.ts';

const PLAYER = `import { assign, createMachine, fromCallback } from 'xstate';
export default createMachine({
  id: 'player',
  context: { count: 0 },
  invoke: { src: fromCallback(() => void setInterval(() => digitalRead(B4), 100)) },
  on: { tick: { actions: assign({ count: ({ context }) => context.count + 1 }) } },
  initial: 'a',
  states: {
    a: { on: { resume: 'b.last', light: 'red', hum: 'humming' } },
    b: { initial: 'idle', states: { idle: {}, last: { type: 'history' } } },
    c: { initial: 'idle', states: { idle: {} } },
    red: { after: { 500: 'green' } },
    green: { after: { 500: 'red' }, on: { hum: 'humming' } },
    humming: { after: { 1: { target: 'humming', reenter: true } } },
    spare: {},
  },
});`;

describeUnless(chromiumPath ? undefined : NO_CHROMIUM, 'keeping your place', () => {
  const file = folderWith({ 'player.js': PLAYER })('player.js');
  const errors = [];
  let browser, page, simulator, stopWatching;

  const button = (name) => page.getByRole('button', { name, exact: true });
  const click = async (...names) => {
    for (const name of names) await button(name).click();
  };
  const sees = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  const chips = () => page.locator('.charts-breakpoints button');
  const rows = () => page.locator('.charts-log li b').allInnerTexts();

  async function restart() {
    await click('Restart');
    await page.waitForFunction(() => document.querySelectorAll('.charts-log li').length === 1);
    if (await button('Pause').isVisible()) await click('Pause');
    await button('Resume').waitFor();
  }

  /** The event that it adds shows when the page has the new code. */
  let saves = 0;
  async function save(text) {
    writeFileSync(file, text.replace('on: { tick', `on: { save${++saves}: {}, tick`));
    await button(`save${saves}`).waitFor();
  }

  beforeAll(async () => {
    // The check for the Pico is slow, and no part of this.
    const work = Background.prototype.do;
    jest.spyOn(Background.prototype, 'do').mockImplementation(function (...args) {
      return 'file' in Object(args[0]) ? Promise.resolve() : work.apply(this, args);
    });
    jest.spyOn(console, 'error').mockImplementation(() => {});
    simulator = await startSimulator({ port: 0, page: await bundlePage() });
    stopWatching = await keepLoaded(simulator, { file }, await loadFirst({ file }), { seed: 1 });
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 1366, height: 700 } });
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(simulator.url);
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(async () => {
    await Promise.all([browser.close(), stopWatching()]);
    await simulator.close();
  });

  test('breakpoints are set by keyboard, and all can be read and told apart', async () => {
    await button('Breakpoints…').press('Enter');
    await page.keyboard.type('idle');
    for (const label of ['b.idle', 'c.idle']) {
      await page.keyboard.press('Tab');
      await page.keyboard.press('Space');
      await sees('.charts-breakpoints', label);
    }
    await page.getByLabel('Find a state or an event').fill('');
    for (const name of ['b.last', 'spare', 'a: light', 'green: after 500 ms', 'green: hum'])
      await page.getByRole('checkbox', { name, exact: true }).press('Space');
    await chips().nth(6).waitFor();
    await page.keyboard.press('Escape');
    const areWhole = await chips().evaluateAll((all) =>
      all.map((chip) => {
        const { left, right, top, bottom } = chip.getBoundingClientRect();
        const y = (top + bottom) / 2;
        return [left + 4, right - 4].every((x) => document.elementFromPoint(x, y) === chip);
      }),
    );
    expect(areWhole).toEqual(Array(7).fill(true));
  });

  test('a breakpoint on a history state fires', async () => {
    await button('Remove the breakpoint at player › b.idle').press('Enter');
    await click('resume');
    await sees('.charts-breakpoints .hit', 'b.last');
  });

  test('after an edit a breakpoint keeps its transition, or goes with its state', async () => {
    await save(PLAYER.replace('resume:', `quit: 'c', resume:`).replace('spare: {},', ''));
    await sees('.notice', 'The breakpoint at player › spare was removed');
    await page.locator('[data-events="quit"]').waitFor();
    await page.locator('[data-events="light"].breakpoint').waitFor();
    expect(await page.locator('.breakpoint[data-events="resume"]').count()).toBe(0);
    await click('Dismiss');
    for (let left = 5; left--;) {
      await chips().last().click();
      await chips().nth(left).waitFor({ state: 'detached' });
    }
  });

  test('Step leaves the clock alone when a poll finds nothing', async () => {
    await restart();
    const before = await page.locator('.clock').innerText();
    await click('Step');
    await sees('.notice', 'waiting for an event');
    await click('tick');
    await sees('.charts-log li', 'count: 0 → 1');
    expect(await page.locator('.clock').innerText()).toBe(before);
  });

  test('a save, and a mistake with its line that is then fixed, keep the step', async () => {
    const isKept = async () => {
      await sees('.charts-log .current', 'count: 0 → 1');
      await page.locator('.charts-log .future').nth(1).waitFor();
      await button('Back to the present').waitFor();
    };
    await click('tick', 'tick', 'Step back', 'Step back');
    await isKept();
    await save(PLAYER);
    await isKept();
    writeFileSync(file, PLAYER.replace(`light: 'red'`, `light: 'redd'`));
    await sees('.notice', /player\.js:9: The target "redd".*Did you mean "red"/s);
    writeFileSync(file, PLAYER.replace(`initial: 'a'`, `initial: 'aa'`));
    await sees('.notice', 'player.js:7: The initial state "aa"');
    await save(PLAYER.replace('context.count + 1', 'context.cuont.up'));
    await sees('.notice', 'player.js:6');
    await save(PLAYER.replace('context.count + 1', 'context.count + 2'));
    await sees('.charts-log .current', 'count: 0 → 2');
    await page.locator('.charts-log .future').nth(1).waitFor();
  });

  test('with ticks hidden the log has every real event, however many ticks follow', async () => {
    await restart();
    await click('tick', 'light', 'Step', 'hum');
    await sees('.charts-log li', 'humming');
    const real = ['hum', 'after 500', 'light', 'tick', 'init'];
    await click('Resume');
    await page.getByLabel('Hide ticks').uncheck();
    await page.locator('.charts-log li', { hasText: 'humming' }).nth(499).waitFor();
    await click('Pause');
    await page.getByLabel('Hide ticks').check();
    await sees('.charts-log li', 'init');
    expect(await rows()).toEqual(real);
  });

  describe('on the console', () => {
    beforeAll(async () => {
      const session = new ConsoleSession(configure({}), { memory: new FlashMemory(), seed: 1 });
      session.obey({ type: 'pause', paused: true });
      for (const control of ['up', 'down', 'up']) session.obey({ type: 'tap', control });
      await stopWatching();
      simulator.open(session);
    });

    test('the RGB switch keeps the step', async () => {
      await sees('.charts-log li', 'stick.down');
      await click('Step back', 'Step back');
      const row = page.locator('.charts-log li.future + li.future + li.current');
      const titleOf = (one) => one.locator('time, .actor, b').allInnerTexts();
      await row.waitFor();
      const before = await titleOf(row);
      const rgb = page.getByRole('switch', { name: /RGB/ });
      await rgb.click();
      await rgb.and(page.locator('[aria-checked="true"], :checked')).waitFor();
      await click('Step back');
      await page.locator('.charts-log .future').nth(2).waitFor();
      expect(await titleOf(page.locator('.charts-log .future').last())).toEqual(before);
    });

    test('with its tall chart picked, the wheel or a button leads to the log and the context', async () => {
      const showsPanes = () =>
        page.waitForFunction(() =>
          ['.charts-log', '.charts-context'].every((selector) => {
            const pane = document.querySelector(selector);
            const { left, top, bottom } = pane.getBoundingClientRect();
            return [top + 5, bottom - 15].every((y) =>
              pane.contains(document.elementFromPoint(left + 30, y)),
            );
          }),
        );
      await page.getByLabel('Machine').selectOption('console');
      await page.locator('[data-machine="console"] svg').waitFor();
      await button('Scroll to the log').waitFor();
      await click('Scroll to the log');
      await showsPanes();
      await page.locator('.charts-grid').evaluate((grid) => grid.scrollTo(0, 0));
      await page.mouse.move(800, 300);
      await page.mouse.wheel(0, 1000);
      await showsPanes();
      await page.setViewportSize({ width: 390, height: 844 });
      await page.locator('.charts-context').evaluate((pane) => pane.scrollIntoView(false));
      await showsPanes();
    });
  });
});
