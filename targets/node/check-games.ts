// Refuses a Game that would otherwise fail quietly: cut off on the LCD, or saved over another's data.
import { BLOCK_BYTES } from '../../drivers/save/log.ts';
import { encodeRecord } from '../../drivers/save/record.ts';
import { GENERATION } from '../../drivers/save/store.ts';
import { createConsole } from '../../machines/console.ts';
import type { Game } from '../../machines/game.ts';
import type { Option } from '../../machines/save/options.ts';
import { LONGEST_VALUE, valueKey } from '../../machines/save/own-value.ts';
import { consoleOptions, GAME_KEY, NAME_KEY } from '../../machines/save/settings.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { machinesUnder } from '../../tools/chart/model.ts';
import { readLcd, UNSHOWABLE } from './lcd-text.ts';

/** A table is one saved string of at most 255 bytes, five to an entry. */
const MOST_PLACES = 51;

/** Each thing that must be unique, such as `key "sn"`, and what has it. */
type Owners = Map<string, string>;

const labelClaim = ({ label }: Option): string => `option label "${label}"`;

function takenByConsole(): Owners {
  const root = createConsole([]);
  const ids = [
    ...machinesUnder(root).map(({ id }) => id),
    ...Object.keys(root.states.playing.states),
  ];
  const keys = [NAME_KEY, GAME_KEY, ...consoleOptions().map(({ key }) => key)];
  return new Map([
    ...ids.map((id) => [`machine id "${id}"`, 'the console'] as const),
    ...keys.map((key) => [`key "${key}"`, 'the console'] as const),
    ...consoleOptions().map((option) => [labelClaim(option), 'the console'] as const),
    // The store is a plain object, so this key would read as a function on the board.
    ['key "on"', 'Espruino, which gives every object a method of that name'],
  ]);
}

function* textProblems(what: string, text: string, most: number): Generator<string> {
  if (!text || text.length > most)
    yield `${what} "${text}" has ${text.length} characters. Give 1 to ${most}.`;
  if (text.includes('\\') || readLcd(text).includes(UNSHOWABLE))
    yield `${what} "${text}" has a character that the LCD cannot show. Use plain ASCII.`;
}

function* optionProblems({ label, values, initial }: Option): Generator<string> {
  yield* textProblems('option label', label, 15);
  for (const value of Array.from(values)) yield* textProblems('option value', value, 14);
  if (values[initial] === undefined)
    yield `option "${label}" starts at ${initial}. Give 0 to ${values.length - 1}.`;
}

const TYPES = { name: 'string', key: 'string', icon: 'string', help: 'string', colour: 'number' };
const EXAMPLES: Record<string, string> = {
  name: "'Breakout'",
  key: "'br'",
  icon: 'icon`…`',
  help: 'wrapped`…`',
  colour: 'GREEN',
};

/** For games in plain JavaScript, and since nothing has to check a game's types. */
function* typeProblems(game: Game): Generator<string> {
  for (const [field, type] of Object.entries(TYPES)) {
    const value = game[field as keyof Game];
    if (typeof value === type) continue;
    const found = value === undefined ? 'missing' : `not a ${type}`;
    yield `${field} is ${found}. Write it as in ${field}: ${EXAMPLES[field]}.`;
  }
  if (game.options && typeof game.options !== 'function')
    yield 'options is not a function. Write it as in options: () => [SPEED].';
}

export const keysOf = (game: Game): string[] =>
  [game, ...(game.options?.() ?? [])].map(({ key }) => key);

function* problemsOf(id: string, game: Game, owners: Owners, hasOrder: boolean): Generator<string> {
  const wrongTypes = [...typeProblems(game)];
  if (wrongTypes.length) return yield* wrongTypes;
  const { name, order, icon, help, places, machine } = game;
  const options = game.options?.() ?? [];
  const keys = keysOf(game);

  yield* textProblems('name', name, 14);
  for (const line of help.split('\n')) {
    const fix = line.length > 16 ? ' Write help: wrapped`…` to break it into lines.' : '';
    for (const problem of textProblems('help line', line, 16)) yield problem + fix;
  }
  for (const option of options) yield* optionProblems(option);
  if (icon.length !== 8) yield `icon has ${icon.length} rows. Give 8.`;
  if (!Number.isInteger(places) || places < 1 || places > MOST_PLACES)
    yield `places is ${places}. Give 1 to ${MOST_PLACES}.`;
  if (!/^[a-z][a-zA-Z\d]*$/.test(machine.id))
    yield `machine id is "${machine.id}". Give one in camelCase, such as "quickDraw".`;
  for (const key of keys)
    if (!/^[a-z]{2}$/.test(key)) yield `key "${key}" is not two small letters.`;

  const claims = [`name "${name}"`, `machine id "${machine.id}"`];
  if (hasOrder && order !== undefined) claims.push(`order ${order}`);
  claims.push(...keys.map((key) => `key "${key}"`), ...options.map(labelClaim));
  for (const claim of claims) {
    if (owners.has(claim)) yield `${claim} is taken by ${owners.get(claim)}. Choose another.`;
    else owners.set(claim, id);
  }
}

/** The first record of a block holds every entry, so they must fit one when the tables are full. */
function* roomProblems(games: Game[]): Generator<string> {
  const options = [...consoleOptions(), ...games.flatMap((game) => game.options?.() ?? [])];
  const entries = Object.fromEntries([
    ...[NAME_KEY, GAME_KEY, GENERATION].map((key) => [key, '12345'] as const),
    ...options.map(({ key, stamp = '' }) => [key, `0${stamp}`] as const),
    ...games.map(({ key, places }) => [key, 'ABC00'.repeat(places)] as const),
    ...games.map((game) => [valueKey(game), 's'.repeat(1 + LONGEST_VALUE)] as const),
  ]);
  const excess = encodeRecord(entries, () => 0).length - BLOCK_BYTES;
  if (excess > 0)
    yield `  The score tables could outgrow the save. Give ${Math.ceil(excess / 5)} fewer places in all.`;
}

/** The keys that neither the console nor these games have. */
export function keysLeftBy(games: Game[]): string[] {
  const [owners, taken] = [takenByConsole(), games.flatMap(keysOf)];
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((key) => !owners.has(`key "${key}"`) && !taken.includes(key));
}

interface Company {
  /** Built-in games that are left out. A save may hold their scores, so their keys stay theirs. */
  absent?: Record<string, Game>;
  /** A config file lists the games, and so sets their order. */
  areListed?: boolean;
}

/** Takes the games by their ids. Their options may read the cartridge, so insert one. */
export function checkGames(games: Record<string, Game>, company: Company = {}): void {
  const { absent = {}, areListed = false } = company;
  const owners = takenByConsole();
  for (const [id, game] of Object.entries(absent))
    for (const key of keysOf(game)) owners.set(`key "${key}"`, `the built-in game ${id}`);
  const problems = Object.entries(games).flatMap(([id, game]) =>
    [...problemsOf(id, game, owners, !areListed)].map((problem) => `  ${id}: ${problem}`),
  );
  if (areListed && !problems.length) problems.push(...roomProblems(Object.values(games)));
  const where = areListed ? '' : ' in machines/games/';
  if (problems.length)
    throw new UserError([`A game${where} needs fixing.`, ...problems].join('\n'));
}
