// The page in real Chromium, against the real command. The tests follow one run, in order.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { statecade } from '../../support/command.ts';
import { chromiumPath, NO_CHROMIUM, sees, startServer } from '../../../bench/chromium.ts';
import { launchChromium } from './browser.ts';
import { standInForStately } from './receiver.ts';

if (!chromiumPath) process.stderr.write(`Skipped the simulator's browser tests: ${NO_CHROMIUM}\n`);

const LEVEL = {
  name: '<b>Yard</b>',
  gameState: {
    direction: 'RIGHT',
    foodX: 6,
    foodY: 2,
    snake: [
      { x: 3, y: 2 },
      { x: 2, y: 2 },
    ],
  },
};

const LAMP = `import { createMachine } from 'xstate';
export default createMachine({
  initial: 'off',
  states: {
    off: { entry: () => pinMode(BTN, 'input'), on: { dim: { guard: () => digitalRead(BTN), target: 'lit' } } },
    lit: { entry: ({ event }) => analogWrite(B3, event.level) },
  },
});`;

(chromiumPath ? describe : describe.skip)('the simulator in Chromium', () => {
  let folder, save, server, browser, context, page;
  const requests = [];
  const errors = [];

  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const lcd = async () => (await page.locator('.lcd').getAttribute('aria-label')).slice(5);
  const isLit = (state) => page.locator(`[data-state="${state}"].active`).waitFor();

  async function pause() {
    await click('Pause');
    await page.getByRole('button', { name: 'Resume' }).waitFor();
  }

  async function drop(name, text) {
    const dataTransfer = await page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'statecade-web-'));
    save = join(folder, 'save.bin');
    [server, browser] = await Promise.all([startServer(['--save', save]), launchChromium()]);
    context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
    context.setDefaultTimeout(20_000);
    context.on('request', (request) => requests.push(request.url()));
    page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(server.url);
  });

  afterEach(() => expect(errors.splice(0)).toEqual([]));

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    rmSync(folder, { recursive: true });
  });

  test('plays from the name entry into a game, and pauses at a state that was clicked', async () => {
    await sees(page, 'Your name: AAA');
    // With the clock running, a busy browser could hold the stick until it repeats.
    await pause();
    await page.locator('.stick').click({ position: { x: 60, y: 10 } });
    await sees(page, 'Your name: BAA');
    await page.keyboard.press('Enter');
    await click('Resume');
    await sees(page, 'Welcome');
    // A press to skip the greeting could come too late, and start a game.
    await sees(page, 'Start game');
    await page.locator('.narrator', { hasText: 'Start game' }).waitFor({ state: 'attached' });
    await pause();
    await page.locator('.fire').click();
    await sees(page, 'Lives 3');
    const moving = page.locator('[data-state="snakeActor.moving"] .name');
    await moving.click();
    await click('Resume');
    await page.getByText('Paused at').waitFor();
    await isLit('snakeActor.moving');
    await moving.click();
    expect(await page.locator('.led.lit').count()).toBeGreaterThan(1);
  });

  test('pauses at a transition that was clicked, each time that it is taken', async () => {
    await page.locator('.charts-frame').getByText('isDangerAhead').click();
    await page.locator('.breakpoint', { hasText: 'isDangerAhead' }).waitFor();
    await click('8×');
    do {
      const before = await page.locator('.clock b').innerText();
      await click('Resume');
      await page.locator('.clock b', { hasNotText: before }).waitFor();
      await page.getByRole('button', { name: 'Resume' }).waitFor();
      expect(await lcd()).toContain('Ouch');
    } while (!(await lcd()).includes('Lives 1'));
    await page.getByText('Paused at').waitFor();
    await page.getByRole('button', { name: /^Remove the breakpoint.*isDangerAhead/ }).click();
    await page.locator('.breakpoint').waitFor({ state: 'detached' });
  });

  test('steps through the last crash, and gives each guard', async () => {
    const row = page.locator('.charts-log .current');
    async function shows(text, guards) {
      await row.filter({ hasText: text }).waitFor();
      expect(await row.locator('.guard').allInnerTexts()).toEqual(guards);
    }
    const step = (...shown) => click('Step').then(() => shows(...shown));
    const crash = [/snakeActor tick.*crashed/, ['[isClearAhead: false]', '[isDangerAhead: true]']];

    await shows(...crash);
    await page.locator('.taken', { hasText: 'isDangerAhead' }).first().waitFor();
    await page.locator('.statechart .refused', { hasText: 'isClearAhead' }).waitFor();
    await step(/snake end.crash.*decide/, ['[isLastLife: true]']);
    await step(/console decided.*isDecided: false → true/, ['[isUndecided: true]']);
    await step(/snakeActor after mourning.*over/, []);
    await isLit('snakeActor.over');
    await step(/snake done.*lost.*lives: 1 → 0/, ['[filledBoard: false]', '[isLastLife: true]']);
    await isLit('snake.lost');
    await page.locator('.charts-actors', { hasText: 'snake lost finished' }).waitFor();

    await click('Step back');
    await shows(/after mourning/, []);
    await page.locator('.charts-log li', { hasText: crash[0] }).first().click();
    await shows(...crash);
    await isLit('snakeActor.crashed');
    await click('Resume');
    await sees(page, 'Try again');
    await page.locator('[data-state^="gameOver."].active').first().waitFor();
    expect(await page.locator('[data-state="snakeActor.moving"].active').count()).toBe(0);
    await click('1×');
  });

  test('downloads a scenario that replays to the same frame', async () => {
    await pause();
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Scenario' }).click();
    const input = readFileSync(await (await download).path(), 'utf8');
    const { stdout, stderr } = await statecade(['run', '-'], { input });
    expect(stderr).toBe('');
    const frame = JSON.parse(stdout.trim().split('\n').at(-1));
    expect(frame.lcd.join('\n')).toBe(await lcd());
    const lit = await page.$$eval('.led', (leds) => leds.map((led) => led.matches('.lit')));
    expect([...frame.matrix.join('')].map((cell) => cell !== '.')).toEqual(lit);
  });

  test('goes back in time and on from there, and leaves the save alone', async () => {
    const saved = readFileSync(save);
    await page.getByRole('slider', { name: 'Timeline' }).click({ position: { x: 1, y: 14 } });
    await sees(page, 'name');
    await page.getByText('This is a replay').waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await click('Resume');
    await sees(page, 'Welcome');
    expect(readFileSync(save)).toEqual(saved);
    await click('Back to my save');
    await page.getByText('This is a replay').waitFor({ state: 'detached' });
    await sees(page, 'Your name: BAA');
  });

  test("shows the console's whole chart on a laptop, in text of at least 8 px", async () => {
    await page.setViewportSize({ width: 1440, height: 900 });
    await page.locator('.charts-bar select').selectOption('console');
    await page.waitForFunction(() => {
      const svg = document.querySelector('[data-machine="console"] > svg');
      if (!svg) return false;
      const drawn = svg.getBoundingClientRect();
      const text = parseFloat(getComputedStyle(svg.querySelector('text')).fontSize);
      const isInside = (selector) => {
        const { left, top, right, bottom } = svg.closest(selector).getBoundingClientRect();
        return (
          drawn.left >= left && drawn.top >= top && drawn.right <= right && drawn.bottom <= bottom
        );
      };
      const scale = drawn.width / svg.viewBox.baseVal.width;
      return isInside('.charts-frame') && isInside('.charts') && text * scale >= 8;
    });
    expect(await page.locator('[data-machine="console"] .active').count()).toBeGreaterThan(0);
    await click('Follow the screen');
    await page.setViewportSize({ width: 1280, height: 800 });
  });

  test('takes a gamepad', async () => {
    const setButton = (pressed) =>
      page.evaluate((pressed) => {
        navigator.getGamepads = () => [{ axes: [0, 0], buttons: [{ pressed }] }];
        dispatchEvent(new Event('gamepadconnected'));
      }, pressed);
    await setButton(true);
    await setButton(false);
    await sees(page, 'Start game');
  });

  test('leaves Enter to a focused control, and takes a held one as a long press', async () => {
    await page.getByRole('button', { name: 'Mute tab' }).press('Enter');
    await page.getByRole('button', { name: 'Mute tab', pressed: true }).waitFor();
    expect(await lcd()).toContain('Start game');
    await page.getByRole('application', { name: 'Handheld' }).press('Enter');
    await sees(page, 'Lives 3');
    await page.keyboard.down('Space');
    await sees(page, 'Start game');
    await page.keyboard.up('Space');
  });

  test('lets go of the keys when the window loses focus', async () => {
    await page.keyboard.down('Space');
    await page.locator('.fire.down').waitFor();
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(await page.locator('.fire.down').count()).toBe(0);
    await page.keyboard.up('Space');
  });

  test('answers a bad level in the words of `level check`', async () => {
    const text = JSON.stringify(LEVEL).replace('RIGHT', '<i>RIHGT');
    writeFileSync(join(folder, 'bad.json'), text);
    const { stderr } = await statecade(['level', 'check', 'bad.json'], { cwd: folder });
    await drop('bad.json', text);
    const shown = await page.locator('.notice.error p').innerText();
    expect(shown).toContain('<i>RIHGT');
    expect(stderr).toContain(shown);
  });

  test('plays a dropped level, and keeps its name as text', async () => {
    await drop('yard.json', JSON.stringify(LEVEL));
    await page.locator('.notice', { hasText: LEVEL.name }).waitFor();
    await page.locator('.live-charts').getByText('playing.jormungandr').first().waitFor();
    expect(await page.locator('.notice b, .notice.error').count()).toBe(0);
    await click('Yours: 1');
    await page.getByRole('button', { name: /^Remove/ }).click();
    await page.getByRole('button', { name: /^Yours/ }).waitFor({ state: 'detached' });
  });

  test("fits a phone's width", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.setViewportSize({ width: 1280, height: 800 });
  });

  test('asks before it opens Stately, and explains a blocked window', async () => {
    await standInForStately(context);
    await click('Stately');
    expect(await page.getByRole('dialog').innerText()).toContain('https://stately.ai/inspect');
    const open = await page.evaluateHandle(() => window.open);
    await page.evaluate(() => void (window.open = () => null));
    await click('Open and send');
    await page.getByText('Allow pop-ups').waitFor();
    await page.evaluate((open) => void (window.open = open), open);
    expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
  });

  test('gives a late or reloaded inspector whole definitions and live snapshots', async () => {
    const [inspector] = await Promise.all([page.waitForEvent('popup'), click('Open and send')]);
    const first = (type) => inspector.locator(`[data-type="@xstate.${type}"]`).first();
    // News of a running actor may already be on its way to a page that has just loaded.
    const introduction = inspector
      .locator('[data-type="@xstate.actor"]', { hasText: '"name":"console"' })
      .first();
    const root = JSON.parse(await introduction.textContent());
    expect(Object.keys(JSON.parse(root.definition).states)).toContain('menus');
    expect(root.definition).not.toContain('[Object]');

    await inspector.reload();
    expect(JSON.parse(await introduction.textContent()).definition).toBe(root.definition);
    await page.keyboard.press('Enter');
    await first('event').waitFor();
    await first('snapshot').waitFor();
    await inspector.close();
    await page.getByRole('button', { name: 'Stately', exact: true }).waitFor();
  });

  test('says that the server has stopped, and reconnects', async () => {
    await server.stop();
    expect(await page.getByText('The simulator has stopped').innerText()).toContain(
      `--save ${save}`,
    );
    const args = ['--save', join(folder, 'new.bin'), '--matrix', 'ws2812'];
    server = await startServer(args, new URL(server.url).port);
    await sees(page, 'name');
    await page.getByRole('switch', { name: 'RGB colour', checked: true }).waitFor();
    expect(await page.getByText('The simulator has stopped').count()).toBe(0);
  });

  test('runs a machine of your own, from a mistake at start-up through an edit', async () => {
    writeFileSync(join(folder, 'lamp.ts'), LAMP.replace('initial:', 'initial'));
    await server.stop();
    server = await startServer(['lamp.ts'], new URL(server.url).port, folder);
    await page.locator('.notice.error', { hasText: 'lamp.ts:3' }).waitFor();
    writeFileSync(join(folder, 'lamp.ts'), LAMP);
    await isLit('(machine).off');
    expect(await page.locator('.notice.error').count()).toBe(0);

    await page.getByRole('switch', { name: 'BTN' }).click();
    await page.getByLabel('Payload of dim').fill('{level: 0.25}');
    await click('dim');
    await page.getByRole('alert').getByText('not JSON').waitFor();
    await page.getByLabel('Payload of dim').fill('{"level": 0.25}');
    await page.keyboard.press('Enter');
    await page.locator('[data-pin="B3"]', { hasText: '0.250' }).waitFor();

    writeFileSync(
      join(folder, 'lamp.ts'),
      LAMP.replaceAll('lit', 'glowing').replace('.level', '.level * 2'),
    );
    await isLit('(machine).glowing');
    await page.locator('[data-pin="B3"]', { hasText: '0.500' }).waitFor();
  });
});
