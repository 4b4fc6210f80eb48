// The largest levels and config that the build accepts must play.
import { RIGHT } from '../../../../../drivers/events.ts';
import { DEFAULT_GAME_SETTINGS } from '../../../../../machines/games/jormungandr/host/settings.ts';
import { cellsOf, LONGEST_SIDE } from '../../../../../machines/games/jormungandr/host/plan.ts';
import { addLevels, MOST_LEVELS } from '../../../../../targets/node/levels/add-levels.ts';
import { FirmwareConsole } from '../../../../../targets/pico/board/firmware/console-device.ts';
import { Profiler } from '../../../../../targets/pico/board/firmware/profiler.ts';
import { PICO } from '../../../../../targets/boards/pico.ts';
import { adviceFor } from '../../../../../targets/pico/build/storage.ts';
import { fullSave } from '../../../../drivers/save/support.ts';
import { onFirmware } from '../../../../support/firmware.ts';
import { builtFiles, rgbSetup } from '../../../../support/pico.ts';
import { Player } from '../../../../support/player.ts';

const BOARD = { ...DEFAULT_GAME_SETTINGS, columns: LONGEST_SIDE, rows: LONGEST_SIDE };
const BELOW = cellsOf(BOARD).filter(({ y }) => y > 0);

const plan = (name, more) => ({
  name,
  score: 0,
  direction: RIGHT,
  snake: [{ x: 0, y: 0 }],
  food: { x: 2, y: 0 },
  enemies: [],
  blocks: [],
  ...more,
});

const FULL = [plan('All blocks', { blocks: BELOW }), plan('All enemies', { enemies: BELOW })];

const fullest = (full = FULL, count = MOST_LEVELS) => {
  const small = Array.from({ length: count - full.length }, (_, n) => plan(`A long name ${n}`));
  return addLevels(
    { ...rgbSetup(), gameSettings: { ...BOARD, initialSnakeSize: 400 }, ownLevels: [] },
    [...small, ...full],
  );
};

test('when levels overflow Storage, the advice names them', () => {
  expect(adviceFor(fullest())).toMatch(/The levels take \d+,\d+.*Leave out a level/);
  expect(adviceFor(rgbSetup())).toContain('Leave out a game, or shorten');
});

onFirmware('the largest levels', (image) => {
  // Beside four games, Storage has room for only one of them, and nine small ones.
  test.each(FULL)('$name plays, with full score tables and the RGB matrix', async (level) => {
    const all = fullest([level], 10);
    const setup = { ...all, games: all.games.slice(0, -1) };
    const options = { image, wiring: setup, cycles: 3, seed: 1 };
    const { memory } = fullSave();
    const device = new FirmwareConsole({ ...options, memory, files: await builtFiles(setup) });
    const profiler = new Profiler(device);
    const player = new Player({ setup, device }).toMenu();

    player.set('Jormung. level', level.name).start('Jormungandr').waitFor('Score 1');
    player.do('down').waitFor('Game over').do('wait 600, press, press');
    player.open('Settings').until(() => player.sees('Jormung. level'), 'down', 30);
    player.until(() => player.sees('Random'), 'left', 30).do('press');
    player.start('Jormungandr').waitFor('Game over');

    device.checkMemory();
    device.close();
    process.stderr.write(`${level.name}: ${profiler.peak.variables} variables at most\n`);
    expect(profiler.peak.variables).toBeGreaterThan(3400);
    expect(profiler.peak.variables).toBeLessThan(PICO.variables - 50);
  });
});
