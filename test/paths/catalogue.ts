// Finds the expectations by folder, so that a new screen or game touches no list.
import { readdirSync } from 'node:fs';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { withConsole } from '../../targets/node/node-device.ts';
import { defaultSetup, gameOf } from '../../targets/node/setup.ts';
import { ledsBy } from './kit.ts';

export const FOLDER = 'test/paths/expectations';

/** The `game` export of each game's file, in the menu's order. */
export const games = [];
/** Each file's `expectation`, by the id of its machine. */
export const expectations = new Map();

export const fileFor = (machineId) =>
  `${FOLDER}/${machineId.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.ts`;

/** A game with no file is taken at its word, so that the screens around it can still be checked. */
function unjudgedGame(setup, id) {
  const { name, order, key, places, icon, colour, help, machine, ...game } = gameOf(setup, id);
  const options = withConsole(setup, new FlashMemory(), () => game.options?.() ?? []);
  return {
    ...{
      id,
      name,
      order: order ?? Number.MAX_VALUE,
      key,
      places,
      machine: machine.id,
      isUnjudged: true,
    },
    icon: ledsBy((x, y) => (icon.charCodeAt(y) >> (7 - x)) & 1 && colour),
    helpLines: help.split('\n'),
    options: options.map((option) => ({ ...option, values: Array.from(option.values) })),
    leavesOn: [
      ...(game.leavesOnPress ? ['press'] : []),
      ...(game.asksBeforeLeaving ? [] : ['hold']),
    ],
  };
}

export async function loadExpectations() {
  const files = [];
  for (const name of readdirSync(FOLDER)) files.push(await import(`./expectations/${name}`));
  const found = files.flatMap(({ game, expectation }) =>
    game ? { ...game, machine: expectation.machine } : [],
  );
  const setup = defaultSetup();
  for (const id of setup.games) {
    if (!found.some(({ machine }) => machine === gameOf(setup, id).machine.id))
      found.push(unjudgedGame(setup, id));
  }
  games.splice(0, Infinity, ...found.sort((a, b) => a.order - b.order));
  // Copied once the games are known, because the console's states depend on them.
  for (const { expectation } of files) expectations.set(expectation.machine, { ...expectation });
}
