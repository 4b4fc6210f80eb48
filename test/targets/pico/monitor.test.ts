// `monitor` and `sim --board`, as commands, against the released firmware.
import { launchChromium, sees } from '../../../bench/chromium.ts';
import { loadSetup } from '../../../targets/cli/load-setup.ts';
import { FirmwareBoard } from '../../../targets/pico/board/firmware/board.ts';
import { openPort } from '../../../targets/pico/board/firmware/port.ts';
import { putSave, writeStorage } from '../../../targets/pico/board/firmware/storage.ts';
import { onFirmware } from '../../support/firmware.ts';
import { builtFiles } from '../../support/pico.ts';
import { started, statecade, until } from '../cli/support.ts';

const CONFIG = 'test/projects/noisy/statecade.config.json';

const BOOT_MS = 1500;

const start = (...args) => started([...args, '--config', CONFIG]);

onFirmware('a connected board', (image) => {
  let board, port;
  const lcd = () => board.breadboard.frame(0).lcd[0];
  /** On the board's own time, which the open port keeps going. */
  async function wait(ms) {
    const end = board.ms + ms;
    await until(() => board.ms >= end);
  }
  async function press() {
    board.setButton(true);
    await wait(60);
    board.setButton(false);
    await wait(500);
  }
  async function push(x, y, ms = 80) {
    board.setStick(x, y);
    await wait(ms);
    board.setStick(0.5, 0.5);
    await wait(90);
  }

  beforeEach(async () => {
    const setup = await loadSetup({ config: CONFIG });
    board = new FirmwareBoard({ image, wiring: setup, seed: 1 });
    writeStorage(board.flash, [putSave(board.flash), ...(await builtFiles(setup))]);
    board.powerOn();
    port = await openPort(board);
    await wait(BOOT_MS);
  });
  afterEach(() => port.close());

  test('with nobody listening, its log is not sent', async () => {
    let printed = '';
    board.setPlugged(true);
    for (let count = 0; count < 3; count++) await press();
    board.on('text', (text) => (printed += text));
    await push(0.5, 0);
    expect([lcd(), printed]).toEqual([expect.stringContaining('Ticks'), '']);
  });

  test('monitor gives an error that has left the LCD, and then the log, in the user’s words', async () => {
    for (let count = 0; count < 3; count++) await press();
    await push(0.5, 1);
    await until(() => lcd().includes('Start game'));
    const monitor = start('monitor', '--port', port.address);
    await monitor.says(/failed \d+ s ago: .*'lives'.*\n +at livesOf \(\S*game\.ts:6\)/);
    await press();
    await push(0.5, 0);
    await push(1, 0.5);
    await monitor.says(/going up\n\S*game\.ts:20: turned {"column":true}/);
    expect(await monitor.stop()).toBe(0);
  });

  test('sim --board shows its chart, gives a run that replays, and tells when the two part', async () => {
    const sim = start('sim', '--board', port.address, '--port', '0', '--no-open');
    const browser = await launchChromium();
    try {
      await sim.says(/http:\S+/);
      const [url] = /http:\S+/.exec(sim.text);
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      page.setDefaultTimeout(120_000);
      await page.goto(url);
      await sees(page, 'name');
      await wait(BOOT_MS);
      for (let count = 0; count < 3; count++) await press();
      for (let turn = 0; turn < 21; turn++)
        await push(+(turn % 2 === 0), 0.5, 70 + 37 * (turn % 5));
      await wait(1000);
      await page.locator('[data-state="noisy.right"].active').waitFor();
      await sees(page, board.breadboard.frame(0).lcd[1].trim());
      expect(await page.locator('.notice').count()).toBe(0);

      const input = await (await fetch(new URL('run.txt', url))).text();
      expect(input.match(/^event stick/gm)).toHaveLength(21);
      expect(input).toMatch(/^expect "Turned at \d+"/m);
      expect(statecade(['run', '-', '--config', CONFIG], { input }).status).toBe(0);

      board.type('\x10$P.canvas={buffer:"12345678"}\n');
      await page.getByText(/mirror has diverged.*matrices differed/).waitFor();
      await page.getByRole('button', { name: 'Restart' }).click();
      await sees(page, 'name');
      await wait(BOOT_MS);
      for (let count = 0; count < 3; count++) await press();
      await push(0.5, 1);
      await page.getByText(/On the board: .*'lives'/).waitFor();
    } finally {
      await browser.close();
      expect(await sim.stop()).toBe(0);
    }
  });
});
