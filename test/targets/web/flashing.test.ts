// The console's site puts it on a Pico, in real Chromium with a stand-in for navigator.serial.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { chromiumPath, NO_CHROMIUM, sees } from '../../../bench/chromium.ts';
import { appFolder } from '../../../targets/banglejs2/build/index.ts';
import { boardOptions } from '../../../targets/cli/board-options.ts';
import { loadSetup } from '../../../targets/cli/load-setup.ts';
import { buildPico } from '../../../targets/pico/build/index.ts';
import { textOf } from '../../../targets/node/bytes.ts';
import { FlashMemory } from '../../../targets/node/flash-memory.ts';
import { entriesOf } from '../../../targets/node/save/entries.ts';
import { flashIn } from '../../../targets/node/save/image.ts';
import { defaultSetup } from '../../../targets/node/setup.ts';
import { FirmwareBoard } from '../../../targets/pico/board/firmware/board.ts';
import { openPort } from '../../../targets/pico/board/firmware/port.ts';
import { readFile, takeInventory } from '../../../targets/pico/flasher/board-storage.ts';
import { withBoard } from '../../../targets/pico/flasher/connect.ts';
import { saveOnBoard } from '../../../targets/pico/flasher/copy-save.ts';
import { holdsAll } from '../../../targets/pico/flasher/ownership.ts';
import { pushSave } from '../../../targets/pico/flasher/push.ts';
import { statecade } from '../../support/command.ts';
import { describeUnless, onFirmware } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';
import { StandIn } from '../pico/flasher/stand-in.ts';
import {
  button,
  chooseSave,
  downloadBy,
  downloadKept,
  keptIn,
  openDialog,
  outcomeOf,
} from './boards-dialog.ts';
import { launchChromium } from './browser.ts';
import { plugIn } from './serial.ts';
import { serveFolder } from './serve.ts';

const NOTES = '\x00\x03\x10\x80\x9f\xff mine';
const THEIRS = 'LED1.set()';
/** The emulator can be far slower than a Pico, so the flasher's long waits are stretched for it. */
const STRETCH = 12;

describeUnless(chromiumPath ? undefined : NO_CHROMIUM, 'the console’s site', () => {
  const pathOf = folderWith({});
  let browser, site, page;
  beforeAll(async () => {
    const { stderr } = await statecade(['site', '--out', pathOf('www/arcade')]);
    expect(stderr).toBe('');
    site = await serveFolder(pathOf);
    browser = await launchChromium();
  });
  beforeEach(async () => {
    page = await browser.newPage({ viewport: { width: 800, height: 900 } });
    page.setDefaultTimeout(0);
  });
  afterEach(() => page.close());
  afterAll(() => Promise.all([browser.close(), site.server.close()]));

  async function visit() {
    await page.goto(site.url);
    await openDialog(page);
  }

  /** From a board with another program on it, to a cut flash and a save's round trip. */
  async function liveWith(port, isTaken = () => false) {
    const options = boardOptions({ port, patienceMs: STRETCH * 10_000 });
    // The emulator takes one connection at a time, and is a moment late to see that one has ended.
    async function untilFree() {
      while (isTaken()) await sleep(5);
    }
    const ask = (work) => untilFree().then(() => withBoard(options, work).finally(untilFree));
    const storage = (call) => ask((repl) => repl.ask(`require('Storage').${call}`));
    const saved = () => ask(async (repl) => entriesOf(await saveOnBoard(repl)));
    const textIn = (name) =>
      ask(async (repl) => textOf((await readFile(repl, await takeInventory(repl), name)).bytes));
    const { files } = await buildPico(await loadSetup({}));
    await storage(`write('notes',atob('${btoa(NOTES)}'),0)`);
    await storage(`write('.bootcde','${THEIRS}',0)`);
    const cable = await plugIn(page, port);
    await visit();
    async function click(name, answer?) {
      const outcome = await outcomeOf(page, name, answer);
      expect(cable.isHeld).toBe(false);
      return outcome;
    }

    expect(await click('Flash', 'No')).toMatch(
      /^The board holds another program \(\.bootcde\)\. Replace it\?\n.*Nothing was changed\.$/,
    );
    expect(await textIn('.bootcde')).toBe(THEIRS);

    const [outcome] = await Promise.all([
      click('Flash', 'Yes'),
      page.waitForFunction(() => document.querySelector('progress')?.value > 0),
    ]);
    expect(outcome).toMatch(/is checked and running, with a blank save/);
    expect(await ask((repl) => holdsAll(repl, files))).toBe(true);
    expect(`${await downloadKept(page, '.bootcde.copy-1')}`).toBe(THEIRS);

    // One file is to be written again. The power goes in that write, and Espruino erases all Storage.
    await ask((repl) => pushSave(repl, { nm: 'ZOE' }));
    await ask(async (repl) => {
      await repl.stop();
      await repl.ask(`require('Storage').erase('${files[1].name}')`);
    });
    cable.pullsAt = (line) => line.includes('.write(');
    expect(await click('Flash')).toMatch(/The board was disconnected/);
    await storage('eraseAll()');
    expect(await saved()).toEqual({});

    await page.reload();
    await openDialog(page);
    await page.getByText('A flash was cut off').waitFor();
    expect(await click('Flash')).toMatch(
      /Put back: .*notes.*is checked and running, with the scores/s,
    );
    expect([await textIn('notes'), await saved()]).toEqual([NOTES, { nm: 'ZOE' }]);
    expect(await ask((repl) => holdsAll(repl, files))).toBe(true);
    await page.getByText('A flash was cut off').waitFor({ state: 'detached' });
    expect(await keptIn(page)).toEqual([expect.stringMatching('.bootcde.copy-1')]);

    const backup = await downloadBy(page, button(page, 'Back up to a file'));
    const path = folderWith({})('pulled.save');
    await untilFree();
    expect((await statecade(['save', 'pull', '--port', port, '--save', path])).status).toBe(0);
    expect(backup.equals(readFileSync(path))).toBe(true);

    await ask((repl) => pushSave(repl, { nm: 'EVE' }));
    await chooseSave(page, 'pico.save', backup);
    expect(await click('Restore pico.save', 'No')).toMatch(/Replace them\?\n.*left as they are\.$/);
    expect(await saved()).toEqual({ nm: 'EVE' });
    expect(await click('Restore pico.save', 'Yes')).toMatch(/now has the save in pico.save/);
    expect(await saved()).toEqual({ nm: 'ZOE' });
    const replaced = await downloadKept(page, 'pico.save.replaced-1');
    expect(entriesOf(new FlashMemory(flashIn(replaced)))).toEqual({ nm: 'EVE' });
  }

  onFirmware('flashing from the page', (image) =>
    test('a flash, a cut one and its repair, and a save’s round trip lose nothing', async () => {
      await page.addInitScript((stretch) => {
        const wait = setTimeout;
        globalThis.setTimeout = (work, ms) => wait(work, ms < 2000 ? ms : stretch * ms);
      }, STRETCH);
      const board = new FirmwareBoard({ image, wiring: defaultSetup() });
      board.powerOn();
      board.run(1500);
      const port = await openPort(board);
      try {
        await Promise.race([liveWith(port.address, () => board.isConsoleTaken), port.running]);
      } finally {
        await port.close();
        board.close();
      }
    }),
  );

  describe('with the mock board', () => {
    let board;
    beforeEach(async () => (board = await new StandIn().listen()));
    afterEach(() => board.server.close());

    test('a flash, a cut one and its repair, and a save’s round trip lose nothing', () =>
      liveWith(board.port));

    test('each way to fail is named, changes nothing, and lets go of the port', async () => {
      board.files.set('notes', Buffer.from('mine'));
      const cable = await plugIn(page, board.port);
      await visit();
      async function fails(target, quirk, message) {
        const before = Object.keys(quirk).map((key) => [key, target[key]]);
        Object.assign(target, quirk);
        expect(await outcomeOf(page, 'Flash')).toMatch(message);
        expect([cable.isHeld, board.work, [...board.files.keys()]]).toEqual([false, [], ['notes']]);
        Object.assign(target, Object.fromEntries(before));
      }

      await fails(cable, { isChosen: false }, /^No board was chosen/);
      await fails(cable, { isBusy: true }, /^The port could not be opened. If it is in use/);
      await fails(board, { linesLeft: 3 }, /^The board was disconnected/);
      await fails(board.env, { BOARD: 'ESPRUINOWIFI' }, /is a ESPRUINOWIFI, not an .*Pico[^-]*$/);
      await fails(board.env, { VERSION: '2v10' }, /needs 2v26 or later/);

      await page.evaluate(() => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException('The disk is full.', 'QuotaExceededError');
        };
      });
      await fails(board, {}, /^This browser cannot keep a backup.*QuotaExceededError/);

      await chooseSave(page, '<b>photo.png', Buffer.from('no save'));
      await page.getByText('<b>photo.png is not a Statecade save file').waitFor();
      expect(await outcomeOf(page, 'Back up to a file')).toMatch('The board has no save');
    });

    test('nothing loads until it is asked for, and what does not start is not said to run', async () => {
      const loaded = () =>
        site.served.flatMap((file) => /boards\/([a-z\d]+)-/.exec(file)?.[1] ?? []);
      site.served.length = 0;
      await plugIn(page, board.port);
      await page.goto(site.url);
      await sees(page, 'Your name');
      const atFirst = site.served.map((file) => readFileSync(file, 'utf8')).join();
      expect(loaded()).toEqual([]);
      expect(atFirst).not.toMatch(/requestPort|\.bootcde|Statecade wiring|indexedDB\.open/);

      await openDialog(page);
      await page.waitForFunction(() => document.querySelector('.boards img').naturalWidth);
      expect(loaded()).toEqual(['dialog', 'wiring']);
      board.boots = false;
      expect(await outcomeOf(page, 'Flash')).toMatch(/did not start. The board gives no reason.$/);
      expect(loaded()).toEqual(['dialog', 'wiring', 'pico']);
    });
  });

  test('a browser without Web Serial is told so, and can download the watch’s folder as a zip', async () => {
    await page.addInitScript(() => delete Navigator.prototype.serial);
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(site.url);
    await button(page, 'Bangle.js app').click();
    const zip = unzipSync(await downloadBy(page, button(page, 'Download the app')));
    expect(await page.locator('.boards .problem').textContent()).toMatch('has no Web Serial');
    const folder = await appFolder(await loadSetup({}));
    expect(Object.entries(zip).map(([path, bytes]) => [path, textOf(bytes)])).toEqual([
      ['statecade/', ''],
      ...folder.map(({ name, bytes }) => [`statecade/${name}`, textOf(bytes)]),
    ]);
  });

  test('an insecure page is told so', async () => {
    await page.addInitScript(() =>
      Object.defineProperty(window, 'isSecureContext', { value: false }),
    );
    await visit();
    expect(await page.locator('.boards .problem').textContent()).toMatch('only to secure pages');
    expect(await button(page, 'Flash').count()).toBe(0);
  });

  test('its files for boards hold no source or path, and are replaced by the next site’s', async () => {
    const folder = pathOf('www/arcade/boards');
    for (const name of readdirSync(folder)) {
      const text = readFileSync(`${folder}/${name}`, 'utf8');
      expect([name, text.includes(process.cwd()), text.includes('"sourcesContent":')]).toEqual([
        name,
        false,
        false,
      ]);
    }
    writeFileSync(`${folder}/mine.zip`, 'kept');
    await statecade(['site', '--no-boards', '--out', pathOf('www/arcade')]);
    expect(readdirSync(folder)).toEqual(['mine.zip']);
  });
});
