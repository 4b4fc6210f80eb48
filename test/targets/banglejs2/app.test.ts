// One file, since its tests share a build.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { createStore, SPARE_LABEL } from '../../../drivers/save/store.ts';
import { saveIn } from '../../../targets/banglejs2/board/save.ts';
import { APP_FILE } from '../../../targets/banglejs2/build/names.ts';
import { MAIN_BYTES, MAIN_FILE } from '../../../targets/banglejs2/device/save-files.ts';
import { FlashMemory, saveFlashOf, SECTOR_START } from '../../../targets/node/flash-memory.ts';
import { entriesOf, logsOf } from '../../../targets/node/save/entries.ts';
import { parseScenario, perform } from '../../../targets/node/scenario/index.ts';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';
import { scoreOf } from '../../support/snake-player.ts';
import { GAMES } from '../pico/soak/games.ts';
import { onWatchEmulator } from './emulator.ts';
import { app, CONFIG, emulated, fileOf, onBothWatches, playerOn } from './support.ts';

const ECHO = 'Echo <b>';

function click({ watch }) {
  watch.setButton(true);
  watch.advance(60);
  watch.setButton(false);
  watch.advance(200);
}

/** A finger goes through these points, as x, y, x, y and so on, and stays down. */
function slide({ watch }, ...points) {
  for (let at = 0; at < points.length; at += 2) watch.touch(points[at], points[at + 1], true);
}

/** The LCD's first rows, while down goes once round a list. */
function listed(player) {
  const rows = [player.lcd[0]];
  while (player.do('down').lcd[0] !== rows[0]) rows.push(player.lcd[0]);
  return rows;
}

onBothWatches((play) => {
  const inEcho = async (options) => (await play(options)).toMenu().start(ECHO);

  test('all five games play to their end, and their scores outlive a flat battery', async () => {
    const memory = new FlashMemory();
    const player = (await play({ memory })).toMenu();
    const scores = {};
    for (const [name, playGame] of Object.entries(GAMES)) {
      playGame(player.start(name));
      scores[name] = scoreOf(player.waitFor('Game over'));
      player.do('power-cycle').toMenu();
      if (scores[name])
        expect(player.open('High scores').lcd.join()).toMatch(RegExp(`AAA +${scores[name]}\\b`));
      player.do('power-cycle').toMenu();
    }
    expect(Object.values(scores).filter(Boolean).length).toBeGreaterThanOrEqual(4);
    expect(entriesOf(memory).sn).toBe(`AAA${String.fromCharCode(scores.Snake, 0)}`);
  });

  test('it shows what XState shows, in colour, for the same seed and moves', async () => {
    const { project } = await app();
    const mock = await project.onMock({ seed: 1 });
    const { device } = await play();
    mock.powerOn();
    const script = `press\npress\nright\npress\nwait 2003\nup\nwait 403\npush left 703\nhold
      right\nright\npress\nwait 1003\npress\nwait 303\nwait 903\npush right 803\nhold\nhold`;
    for (const step of parseScenario(script)) {
      for (const each of [mock, device]) perform(each, step);
      expect([step, device.comparable(device.frame())]).toEqual([
        step,
        device.comparable(mock.frame()),
      ]);
    }
  });

  test('scores and settings stay when the full log is made anew', async () => {
    const memory = new FlashMemory();
    const store = createStore(saveFlashOf(memory));
    store.set('sn', 'ZOE\x09\x00');
    for (let count = 0; logsOf(memory)[0].end < MAIN_BYTES - 200; count++)
      store.set('no', `${count}`.padEnd(150));
    const log = memory.bytes.subarray(SECTOR_START, SECTOR_START + MAIN_BYTES);
    const bytes = Buffer.concat([Buffer.from(SPARE_LABEL), log]);
    const player = (await play({ files: [{ name: MAIN_FILE, bytes }] })).toMenu();
    for (let round = 0; round < 3; round++) player.do('right, '.repeat(6) + 'press, hold');
    expect(logsOf(saveIn(player.watch.files()))[0].end).toBeLessThan(MAIN_BYTES / 2);
    expect(player.open('High scores').lcd[1]).toMatch(/ZOE +9/);
    expect(player.do('power-cycle').toMenu().open('High scores').lcd[1]).toMatch(/ZOE +9/);
  });

  test('a swipe counts before the finger lifts, once, and the finger can steer on', async () => {
    const player = await inEcho();
    slide(player, 40, 120, 50, 121);
    expect(player.lcd[1]).toBe('');
    slide(player, 58, 122);
    expect(player.lcd[1]).toBe('r');
    slide(player, 80, 112, 100, 98, 120, 90);
    player.watch.touch(125, 90, true, 'right');
    expect(player.lcd[1]).toBe('r');
    slide(player, 126, 70, 127, 50, 110, 50, 90, 50);
    player.watch.touch(90, 50, false);
    player.watch.touch(90, 50, false, 'left');
    expect(player.do('wait 900').lcd[1]).toBe('rul');
  });

  test('a finger that stays down repeats, until it lifts', async () => {
    expect((await inEcho()).do('push left 760, wait 1000').lcd[1]).toBe('l+++');
  });

  test('a swipe whose movement came while the program was busy still counts', async () => {
    const player = await inEcho();
    player.watch.touch(90, 20, false, 'up');
    expect(player.do('wait 900').lcd[1]).toBe('u');
  });

  test('a tap is a press, but a resting thumb and a swipe that fell short are not', async () => {
    const player = await inEcho();
    const { watch } = player;
    slide(player, 80, 80);
    watch.advance(1500);
    watch.touch(80, 80, true, 'long');
    watch.touch(80, 80, false);
    slide(player, 80, 80, 93, 80);
    watch.touch(93, 80, false, 'tap');
    expect(player.do('wait 100').lcd[1]).toBe('');
    slide(player, 80, 80, 84, 83);
    watch.touch(84, 83, false, 'tap');
    expect(player.lcd[1]).toBe('p');
  });

  test('the side button leaves a game, and then the app, which leaves nothing behind', async () => {
    const player = await inEcho();
    const { watch } = player;
    expect(watch.evaluate('Bangle.getOptions().lockTimeout')).toBe(60_000);
    click(player);
    expect(player.lcd[0]).toBe('→Start game');
    click(player);
    watch.takeBuzzes();
    player.do('down, wait 3000');
    expect(player.sees('→')).toBe(false);
    expect(watch.takeBuzzes()).toEqual([]);
    expect(watch.evaluate('typeof statecade')).toBe('undefined');
    expect(watch.evaluate('Bangle.getOptions().lockTimeout')).toBeLessThan(60_000);
  });

  // Neither watch counts down to the lock, so this counts the restarts of that minute.
  test('a game holds the lock off for ten minutes from a touch, and the menu does not', async () => {
    const player = (await play()).toMenu();
    player.watch.evaluate('global.wakes = [], Bangle.setLocked = () => wakes.push(Date.now()), 0');
    expect(player.do('wait 60000').watch.evaluate('wakes')).toEqual([]);
    const { watch } = player.start('Sith Jedi Ewok').do('wait 3000, right');
    const touchedAt = watch.evaluate('Date.now()');
    watch.advance(700_000);
    const times = [touchedAt, ...watch.evaluate('wakes')];
    expect(Math.max(...times.slice(1).map((time, at) => time - times[at]))).toBeLessThan(60_000);
    expect(Math.round((times.at(-1) + 60_000 - touchedAt) / 60_000)).toBe(10);
  });

  test('from the game-over screens the side button leads to the menu', async () => {
    const player = (await play()).toMenu().start('Jormungandr').waitFor('Game over').do('wait 600');
    click(player);
    expect(player.lcd[0]).toBe('→Start game');
  });

  test('the lock stops timers and `now`, and the press that unlocks does not leave', async () => {
    const player = (await inEcho()).do('wait 1400');
    const [before] = player.lcd;
    player.watch.setLocked(true);
    expect(player.do('wait 30000').lcd[0].trim()).toBe('Paused');
    click(player);
    expect([before, player.lcd[0]]).toEqual([expect.stringMatching(/^1 at (999|100\d)$/), before]);
    // The click took 260 ms, and 440 had gone by before the lock.
    expect(player.do('wait 290').lcd[0]).toBe(before);
    expect(player.do('wait 20').lcd[0]).toMatch(/^2 at (199\d|200\d)$/);
    expect(player.do('wait 1000').lcd[0]).toMatch(/^3 at (299\d|300\d)$/);
  });

  test("neither the lock nor an error stops another app's timers", async () => {
    const player = await inEcho({ onError() {} });
    player.watch.evaluate('void setTimeout(() => (global.rang = true), 500)');
    player.do('down').watch.setLocked(true);
    expect(player.do('wait 600').watch.evaluate('global.rang')).toBe(true);
  });

  test('an error is shown and printed, and then the menu comes back', async () => {
    const onError = jest.fn();
    const player = (await inEcho({ onError })).do('down');
    expect(player.frame.lcd.join('').trim()).toBe('Error: a fault of its own');
    expect(onError.mock.calls).toEqual([[expect.stringContaining('a fault of its own')]]);
    expect(player.do('wait 5000').lcd[0]).toBe('→Start game');
    expect(player.do('wait 3000, press, left').lcd).toEqual([expect.stringMatching(/^0 at/), 'l']);
  });

  test('notes are pulses that never queue, unless vibration is off', async () => {
    const player = (await play()).do('press, wait 2500');
    const pulses = player.watch.takeBuzzes();
    expect(pulses.length).toBeGreaterThan(10);
    pulses.slice(1).forEach(({ at }, n) => expect(at - pulses[n].at).toBeGreaterThan(pulses[n].ms));
    player.set('Vibration', 'Off').watch.takeBuzzes();
    expect(player.do('down, up').watch.takeBuzzes()).toEqual([]);
  });

  test('Quiet Mode keeps it still', async () => {
    const player = await play({ files: [fileOf('setting.json', { quiet: 1 })] });
    expect(player.do('press, wait 2500, down').watch.takeBuzzes()).toEqual([]);
  });

  test('Settings has only what the watch has', async () => {
    expect(listed((await play()).toMenu().open('Settings')).slice(0, 4)).toEqual([
      '→Name: AAA',
      '→Difficulty',
      '→Vibration',
      '→Snake walls',
    ]);
  });

  test("no text speaks of the joystick, and a user's that does is explained", async () => {
    const player = await play();
    const texts = [player.lcd.join(' ')];
    texts.push(player.toMenu().start('Color Memory').lcd.join(' '));
    player.do('hold').open('How to play');
    for (let game = 0; game < 6; game++) texts.push(listed(player.do('right')).join(' '));
    expect(texts.filter((text) => /stick|press|hold/i.test(text))).toEqual([
      expect.stringContaining('Push the stick. Stick: swipe Press: tap'),
    ]);
  });
});

onWatchEmulator('the app among the firmware’s own', () => {
  test('the app changes no file but its own, and closes to the clock', async () => {
    const player = await playerOn(emulated);
    const { watch } = player;
    const others = () => watch.files().filter(({ name }) => !name.startsWith('statecade.'));
    const state = () => watch.evaluate('[Bangle.getOptions(), g.theme, Bangle.CLOCK]');
    click(player);
    const [files, clock] = [others(), state()];
    expect(clock[2]).toBe(1);
    watch.load(APP_FILE);
    player.toMenu().start('Snake').do('wait 3000');
    click(player);
    click(player);
    expect([others(), state()]).toEqual([files, clock]);
  });

  test('a promise that fails gives the error screen', async () => {
    const player = await playerOn(emulated, { onError() {} });
    player.watch.evaluate('void Promise.reject("no")');
    expect(player.do('wait 10').lcd[0]).toBe('Error: Unhandled');
  });
});

describe('the App Loader folder', () => {
  const inFolder = folderWith({});
  const out = inFolder('statecade');
  const build = () => statecade(['build', '--for', 'banglejs2', '--config', CONFIG, '--out', out]);
  const read = (name) => readFileSync(`${out}/${name}`);

  test('has what its metadata lists, under names that the App Loader leaves alone', async () => {
    const { files } = await app();
    expect(await build()).toMatchObject({ status: 0, stderr: '' });
    const { author, storage, icon, readme, version, description, data } = JSON.parse(
      read('metadata.json'),
    );
    expect(readdirSync(out).sort()).toEqual(
      [...storage.map(({ url }) => url), icon, readme, 'ChangeLog', 'metadata.json'].sort(),
    );
    for (const { name, bytes } of files) {
      const { url } = storage.find((it) => it.name === name);
      expect([url, read(url).equals(bytes)]).toEqual([
        expect.stringMatching(/\.(bin|min\.js)$/),
        true,
      ]);
    }
    expect(`${read('ChangeLog')}`.match(/\d+\.\d+:/g)).toEqual([`${version}:`]);
    expect(description).toContain('Sith Jedi Ewok and Echo &#60;b&#62;');
    expect(author).toBe('example');
    // Installing from files would erase them.
    expect(data).toBeUndefined();
  });

  test('has an icon of 48×48 in both forms', () => {
    const image = Buffer.from(/^atob\("(.*)"\)$/m.exec(read('app-icon.js'))[1], 'base64');
    expect([image[0], image[1], image.length]).toEqual([48, 48, 3 + 8 + (48 * 48) / 4]);
    const { width, height, data } = PNG.sync.read(read('app.png'));
    expect([width, height]).toEqual([48, 48]);
    expect([...data.subarray(4 * (9 * 48 + 9)).subarray(0, 4)]).toEqual([0, 255, 0, 255]);
  });

  test('is written again, unless the user has edited it', async () => {
    expect((await build()).status).toBe(0);
    writeFileSync(`${out}/README.md`, 'mine');
    expect(await build()).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('README.md has been edited'),
    });
    expect(`${read('README.md')}`).toBe('mine');
  });
});
