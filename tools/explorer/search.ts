// xstate/graph cannot see into child actors, so it explores a stand-in for the whole system:
// a state is a place that some script reaches on real actors, and an event is a move.
import { fromTransition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';

/** A running system, with the script that brought it here. */
export interface Walker {
  /** Equal wherever the search need not tell two moments apart. */
  readonly place: string;
  readonly script: string;
}

export interface Move<W> {
  type: string;
  make: (walker: W) => void;
  /** A long move that ends its path, so that no later path has to replay it. */
  ends?: boolean;
}

interface Territory<W> {
  /** Starts a new system, and plays the script on it. */
  replay: (script: string) => W;
  movesAt: (place: string) => Move<W>[];
  mostMoves: number;
}

/** Makes every move from every place that it finds, and returns those places. */
export function searchPlaces<W extends Walker>(territory: Territory<W>): string[] {
  const { replay, movesAt, mostMoves } = territory;
  /** A walker whose move led nowhere else makes the next one too, which saves a replay. */
  const waiting = new Map<string, W>();

  function transition(from: Walker, move: Move<W>): Walker {
    const walker = (!move.ends && waiting.get(from.place)) || replay(from.script);
    if (waiting.get(from.place) === walker) waiting.delete(from.place);
    move.make(walker);
    if (move.ends) return from;
    const { place, script } = walker;
    if (place === from.place) waiting.set(place, walker);
    return { place, script };
  }

  const logic = fromTransition(transition, { place: replay('').place, script: '' });
  return Object.keys(
    getAdjacencyMap(logic, {
      events: ({ context }) => movesAt(context.place),
      serializeState: ({ context }) => context.place,
      serializeEvent: ({ type }) => type,
      limit: mostMoves,
    }),
  );
}
