// Adds a game to a copy of the source, as the first release's tutorial had its readers do.
import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { typeIn } from './tutorial.ts';

const SOURCE = 'bin drivers machines tools targets test/docs test/paths test/support package.json';
const GAME = 'machines/games/quick-draw';
const copy = join(process.env.STATECADE_TEST_FOLDER, 'checkout-game');

async function node(line) {
  const options = { cwd: copy, maxBuffer: Infinity };
  return (
    await promisify(execFile)(process.execPath, [...process.execArgv, ...line.split(' ')], options)
  ).stdout;
}

const framesOf = async (file, target) =>
  (await node(`bin/statecade.js run ${file} --seed 1 --target ${target}`))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .map(({ ms, lcd, matrix, tone }) => ({ ms, lcd: lcd.map((row) => row.trim()), matrix, tone }));

/** This is quicker, and a reader's own game cannot clash with the page's. */
function keepOnlySnake() {
  rmSync(join(copy, GAME), { recursive: true, force: true });
  writeFileSync(
    join(copy, 'machines/games/index.ts'),
    "export { snake } from './snake/game.ts';\n",
  );
  const folder = join(copy, 'test/paths/expectations');
  for (const name of readdirSync(folder)) {
    const isGame = /^export const game\b/m.test(readFileSync(join(folder, name), 'utf8'));
    if (isGame && name !== 'snake.ts') rmSync(join(folder, name));
  }
}

let coverage;

beforeAll(async () => {
  for (const path of SOURCE.split(' ')) cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  keepOnlySnake();
  typeIn('test/docs/checkout-game.md', copy);
  coverage = JSON.parse(await node('--import tsx test/docs/walk-new-game.ts quickDraw tour.txt'));
});

test('its paths meet the expectations, and take every state and transition', () => {
  expect(coverage.missed).toEqual([]);
});

test('the page’s scenario reaches an arrow', async () => {
  const [{ lcd }] = await framesOf('quick-draw.txt', 'node');
  expect(lcd).toEqual(['Score 0', 'Left!']);
});

test('its tour earns a high score, with the same frames on Node and on the Pico build', async () => {
  const [onNode, onPico] = await Promise.all([
    framesOf('tour.txt', 'node'),
    framesOf('tour.txt', 'pico'),
  ]);
  expect(onNode.flatMap(({ lcd }) => lcd)).toEqual(
    expect.arrayContaining(['Score 16', 'Too slow', 'You made top 5']),
  );
  expect(onPico).toEqual(onNode);
});
