// What moves cost in games that are written with `map`, `every`, destructuring and spread.
import { fileURLToPath } from 'node:url';
import { configure } from '../targets/node/config/configure.ts';
import { bundleProgram } from '../targets/node/program/bundle.ts';
import type { ChipOptions } from '../targets/pico/board/firmware/board.ts';
import { buildPico } from '../targets/pico/build/index.ts';
import { median, type Cost } from './cost.ts';
import { play, saveWith, TO_MENU, watchTurns, withDevice } from './player.ts';
import { printCost } from './print.ts';

const ROUNDS = 4;

/** Plays `moves` over and over in a console of that game alone. Gives the costs of those that drew. */
async function costsOf(
  chip: ChipOptions,
  file: string,
  moves: string[],
): Promise<[string, Cost][]> {
  const path = fileURLToPath(new URL(file, import.meta.url));
  const setup = configure({ games: [path] }, { [path]: await bundleProgram(path) });
  const { files } = await buildPico(setup);
  return withDevice({ ...chip, wiring: setup, files, seed: 1, memory: saveWith({}) }, (device) => {
    device.powerOn();
    const turns = watchTurns(device.board);
    play(device, ...TO_MENU, 'press', 'wait 300');
    return Array.from({ length: ROUNDS }, () => moves)
      .flat()
      .flatMap((move) => {
        const seen = turns.length;
        play(device, move, 'wait 50');
        // A fall that came just then would be taken for the move.
        return turns.length === seen + 1 ? [[move, turns[seen].cost]] : [];
      });
  });
}

function printMedian(label: string, costs: [string, Cost][], moves: RegExp): void {
  const chosen = costs.filter(([move]) => moves.test(move)).map(([, cost]) => cost);
  if (!chosen.length) throw new Error(`Nothing was drawn for ${label}.`);
  printCost(`${label}, the median of ${chosen.length}`, median(chosen));
}

export async function benchPlainGames(chip: ChipOptions): Promise<void> {
  console.log('\nInstructions in games of plain immutable style, with the drawing');
  const tetris = await costsOf(chip, 'bugs/originals/tetris.ts', ['left', 'right', 'left', 'down']);
  printMedian('Tetris: a move', tetris, /left|right/);
  printMedian('Tetris: a hard drop', tetris, /down/);
  printMedian('2048: a move', await costsOf(chip, '2048.ts', ['left', 'up', 'right', 'down']), /./);
}
