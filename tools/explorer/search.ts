// xstate/graph cannot see into child actors, so it explores a stand-in for the whole console:
// a state is a place that some script reaches on a real device, and an event is a player's move.
import { fromTransition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { expectations } from '../../test/paths/catalogue.ts';
import { Coverage } from './coverage.ts';
import { Walker } from '../../test/paths/walker.ts';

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
  /** A walker whose move led nowhere else makes the next one too, which saves a replay. */
  const waiting = new Map();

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

  function transition(from, move) {
    const player = (!move.ends && waiting.get(from.place)) || replay(from.script);
    if (waiting.get(from.place) === player) waiting.delete(from.place);
    walk(player, move);
    if (move.ends) return from;
    const { place, script } = player;
    if (place === from.place) waiting.set(place, player);
    return { place, script };
  }

  const menu = replay('press\npress').place;
  const places = getAdjacencyMap(
    fromTransition(transition, { place: replay('').place, script: '' }),
    {
      events: ({ context }) => (context.place === menu ? [...MOVES, ...longMoves()] : MOVES),
      serializeState: ({ context }) => context.place,
      serializeEvent: ({ type }) => type,
      limit: MOST_MOVES,
    },
  );

  // Wherever a path ends, the power may fail, and what was saved must come back.
  for (const player of walkers) walk(player, step('power-cycle'));
  return { coverage, places: Object.keys(places), scripts: walkers.map(({ script }) => script) };
}
