// The console's moves, for the search in tools/explorer.
import { Coverage } from '../../tools/explorer/coverage.ts';
import { searchPlaces } from '../../tools/explorer/search.ts';
import { expectations } from './catalogue.ts';
import { Walker } from './walker.ts';

const MOST_MOVES = 5000;

const step = (text) => ({ type: text, make: (player) => player.do(text) });

const MOVES = [
  ...['left', 'right', 'up', 'down'].map(step),
  { type: 'lean', make: (player) => player.do('push right 500, wait 40') },
  { type: 'linger', make: (player) => player.linger() },
  ...['hold', 'press'].map(step),
];

/** Long moves from the menu to deep places. Each ends its path, so none is played twice. */
const tours = () =>
  [...expectations.values()].flatMap(({ machine, tours = {} }) =>
    Object.entries(tours).map(([name, make]) => ({ type: `${machine} ${name}`, make, ends: true })),
  );

/** Makes every move from every place, checking all the way. Returns the paths as scenarios. */
export function search(setup, longMoves = tours) {
  const coverage = new Coverage();
  const walkers = [];

  function walk(player, { type, make }) {
    try {
      make(player);
      player.checkSave();
    } catch (error) {
      const scenario = `seed ${player.seed}\n${player.script}`;
      throw new Error(`${error.message}\n\nAt ${player.place}, on "${type}", after:\n${scenario}`, {
        cause: error,
      });
    }
  }

  function replay(script) {
    const player = new Walker(setup, coverage);
    walkers.push(player);
    return script ? player.do(script.trimEnd()) : player;
  }

  const menu = replay('press\npress').place;
  const places = searchPlaces({
    replay,
    movesAt: (place) =>
      [...MOVES, ...(place === menu ? longMoves() : [])].map((move) => ({
        ...move,
        make: (player) => walk(player, move),
      })),
    mostMoves: MOST_MOVES,
  });

  // Wherever a path ends, the power may fail, and what was saved must come back.
  for (const player of walkers) walk(player, step('power-cycle'));
  return { coverage, places, scripts: walkers.map(({ script }) => script) };
}
