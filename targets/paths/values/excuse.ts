// Decides whether a failure is the fault of a guessed value, by replaying it with others.
import type { Path } from '../../../tools/explorer/subject.ts';
import type { Slot } from './slot.ts';
import { spotsIn, type Source, type Spot } from './spots.ts';
import { variantsOf } from './variants.ts';
import { STAND_IN } from './watch.ts';

const MOST_STEPS = 10_000;
const FEWEST_TRIES = 8;

/** The way that a replay went. */
export interface Route {
  hasFailed: boolean;
  /** The states after each step that ended with the machine still running. */
  states: string[];
  /** The user's functions that were called. */
  calls: Set<number>;
  spent: number;
}

export interface Inquiry {
  sources: Source[];
  /** Of every field that the program reads of anything. */
  names: string[];
  routeOf: (path: Path) => Route;
  failsAlike: (path: Path) => boolean;
}

/** A value that only turns off before the failure, as at a guard, has not cured it. */
const isCure = (other: Route, { states, calls }: Route): boolean =>
  !other.hasFailed &&
  states.every((state, at) => state === other.states[at]) &&
  [...calls].every((site) => other.calls.has(site));

function guessesIn(path: Path, sources: Source[]): Spot[] {
  return sources.flatMap((source) =>
    source
      .usesIn(path)
      .filter(({ value }) => !source.isSample?.(value))
      .flatMap((use) => spotsIn(path, source, use))
      .filter(({ slot, value }) => slot.isGuess(value)),
  );
}

/** `choose` gives a guess its new value, as a list of one, or leaves it with none. */
function withEachGuess(path: Path, sources: Source[], choose: (spot: Spot) => unknown[]): Path {
  // From the last, since a change may add or remove what comes after it.
  for (let at = guessesIn(path, sources).length - 1; at >= 0; at--) {
    const spot = guessesIn(path, sources)[at];
    for (const value of choose(spot)) path = spot.with(value);
  }
  return path;
}

/** Where an object is copied whole, as into the context, nothing shows which fields are wanted. */
function withEveryField(path: Path, { sources, names }: Inquiry): Path {
  const fields = Object.fromEntries(names.map((name) => [name, STAND_IN]));
  const fill = (slot: Slot, value: unknown): unknown => {
    const form = slot.formFor(value);
    if (form?.kind !== 'object') return value;
    const own = value as Record<string, unknown>;
    const parts = slot.partsOf(value).map(([key, inner]) => [key, fill(inner, own[key])] as const);
    const isOpen = form.others?.some(({ kind }) => kind === 'unknown');
    return { ...(isOpen && fields), ...own, ...Object.fromEntries(parts) };
  };
  for (const source of sources)
    for (const use of source.usesIn(path))
      if (!source.isSample?.(use.value)) path = use.with(fill(source.slot, use.value), path);
  return path;
}

export function isGuessToBlame(failing: Path, inquiry: Inquiry): boolean {
  const { sources, routeOf, failsAlike } = inquiry;
  let tries = MOST_STEPS / routeOf(failing).spent;
  // The search keeps one path to each failure, and another may need fewer guesses.
  const path = withEachGuess(failing, sources, (spot) => {
    const real = variantsOf(spot.slot).filter((value) => !spot.slot.isGuess(value));
    const at = real.findIndex((value) => tries-- > 0 && failsAlike(spot.with(value)));
    return at < 0 ? [] : [real[at]];
  });
  const route = routeOf(path);

  const mayBeCalled = ({ slot }: Spot): boolean => slot.has('unknown') || slot.has('opaque');
  const withStandIns = withEachGuess(path, sources, (it) => (mayBeCalled(it) ? [STAND_IN] : []));
  const others = [
    withEachGuess(path, sources, ({ slot }) => variantsOf(slot).slice(0, 1)),
    // The Pico build knows no stand-in, so one cannot explain a difference from that.
    ...(route.hasFailed ? [withStandIns, withEveryField(withStandIns, inquiry)] : []),
    ...guessesIn(path, sources)
      .flatMap((spot) => variantsOf(spot.slot).map((value, nth) => ({ spot, value, nth })))
      .sort((a, b) => a.nth - b.nth)
      .map(({ spot, value }) => spot.with(value)),
  ];
  return others
    .slice(0, FEWEST_TRIES + MOST_STEPS / route.spent)
    .some((other) => isCure(routeOf(other), route) && !failsAlike(other));
}
