// Decides which arrows run with the flow of the page and which against it, and how far each goes.
import { flatten, type Arrow, type State } from './model.ts';

/**
 * The order in which the top states are read. `story` starts from the initial state. `hub` starts
 * from the busiest, so that a long lead-in runs beside the rest. `footed` does too, and gives the
 * largest state the last row to itself.
 */
export type Flow = 'story' | 'hub' | 'footed';

export interface Course {
  arrow: Arrow;
  /** It leads back to an earlier state. */
  isBack: boolean;
  /** About how many rows of states it passes on its way. */
  passes: number;
  /** The state at its end further down the page, and a name for that state's row. */
  lower: State;
  row: string;
}

/** For each state, its siblings at the other ends of the arrows that it or its children have. */
type Links = Map<State, { next: State[]; previous: State[] }>;

/** A state's turn among its siblings, and how many rows of them are above it and below it. */
interface Place {
  rank: number;
  above: number;
  below: number;
}

export const largestChild = ({ children }: State): State | undefined =>
  children.toSorted((a, b) => flatten(b).length - flatten(a).length)[0];

/** By id, the states from the root down to each. */
const pathsUnder = (state: State, path = [state]): [string, State[]][] => [
  [state.id, path],
  ...state.children.flatMap((child) => pathsUnder(child, [...path, child])),
];

function readingOrder(parent: State, links: Links, flow: Flow): State[] {
  const { children, initial } = parent;
  const arrivals = (state: State): number => links.get(state)!.previous.length;
  const first =
    flow === 'story'
      ? children.find(({ id }) => id === initial)
      : children.toSorted((a, b) => arrivals(b) - arrivals(a))[0];
  const reached = new Set(first ? [first] : []);
  for (const way of ['next', 'previous'] as const) {
    for (const state of reached) links.get(state)![way].forEach((other) => reached.add(other));
  }
  const foot = flow === 'footed' ? largestChild(parent) : undefined;
  // Dead ends come late, and the foot comes last.
  const lateness = (state: State): number => (state === foot ? 2 : +!links.get(state)!.next.length);
  return [...new Set([...reached, ...children])].sort((a, b) => lateness(a) - lateness(b));
}

/** Each state goes in the row below all the earlier ones that it is linked to. */
function placesOf(order: State[], links: Links): [State, Place][] {
  const rows = new Map<State, number>();
  let last = 0;
  for (const state of order) {
    const { next, previous } = links.get(state)!;
    const row = [...next, ...previous].reduce((n, it) => Math.max(n, (rows.get(it) ?? -1) + 1), 0);
    rows.set(state, row);
    last = Math.max(last, row);
  }
  return [...rows].map(([state, row], rank) => [state, { rank, above: row, below: last - row }]);
}

export function coursesOf(root: State, arrows: Arrow[], flow: Flow): Course[] {
  const paths = new Map(pathsUnder(root));
  // Each end is the path from where the two part. It is empty for a state that holds the other.
  const ends = arrows.map(({ source, target }) => {
    const [from, to] = [paths.get(source)!, paths.get(target)!];
    const shared = from.filter((state, depth) => state === to[depth]).length;
    return [from.slice(shared), to.slice(shared)];
  });
  const states = flatten(root);
  const links: Links = new Map(states.map((state) => [state, { next: [], previous: [] }]));
  for (const [[from], [to]] of ends) {
    if (!from || !to) continue;
    links.get(from)!.next.push(to);
    links.get(to)!.previous.push(from);
  }
  const places = new Map(
    states.flatMap((it) => placesOf(readingOrder(it, links, it === root ? flow : 'story'), links)),
  );
  const rowOf = (state: State): number => places.get(state)?.above ?? 0;
  const rowsOn = (side: 'above' | 'below', path: State[]): number =>
    path.reduce((sum, state) => sum + places.get(state)![side], 0);

  return arrows.map((arrow, i) => {
    const [from, to] = ends[i];
    const isBetween = from.length > 0 && to.length > 0;
    const isBack = isBetween && places.get(to[0])!.rank < places.get(from[0])!.rank;
    const [leaving, entering] = isBack ? [to, from] : [from, to];
    const passes = isBetween
      ? rowsOn('below', leaving.slice(1)) + rowsOn('above', entering) - rowOf(leaving[0]) - 1
      : rowsOn('below', leaving) + rowsOn('above', entering);
    const path = paths.get(isBack ? arrow.source : arrow.target)!;
    const lower = path.at(-1)!;
    return { arrow, isBack, passes, lower, row: `${rowOf(lower)} ${path.at(-2)?.id}` };
  });
}
