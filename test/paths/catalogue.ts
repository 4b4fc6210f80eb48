// Finds the expectations by folder, so that a new screen or game touches no list.
import { readdirSync } from 'node:fs';

export const FOLDER = 'test/paths/expectations';

/** The `game` export of each game's file, in the menu's order. */
export const games = [];
/** Each file's `expectation`, by the id of its machine. */
export const expectations = new Map();

export const fileFor = (machineId) =>
  `${FOLDER}/${machineId.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}.ts`;

export async function loadExpectations() {
  const files = [];
  for (const name of readdirSync(FOLDER)) files.push(await import(`./expectations/${name}`));
  const found = files.flatMap(({ game, expectation }) =>
    game ? { ...game, machine: expectation.machine } : [],
  );
  games.splice(0, Infinity, ...found.sort((a, b) => a.order - b.order));
  // Copied once the games are known, because the console's states depend on them.
  for (const { expectation } of files) expectations.set(expectation.machine, { ...expectation });
}
