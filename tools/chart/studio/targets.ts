// Finds the state that a target names, as XState does, whose own complaints have no place.
import { isFields, type Fields } from './data.ts';
import { named, type Mistake, type Path } from './mistakes.ts';

export interface State {
  parent?: State;
  children: Map<string, State>;
}

const keysIn = (target: string): string[] =>
  (target.match(/(?:\\.|[^.])+/gs) ?? []).map((key) => key.replace(/\\(.)/gs, '$1'));

export const isWithin = (state: State | undefined, outer: State): boolean =>
  !!state && (state === outer || isWithin(state.parent, outer));

export class States {
  readonly root: State;
  readonly #ids = new Map<string, State>();

  constructor(
    chart: Fields,
    private readonly mistakes: Mistake[],
  ) {
    this.root = this.#add({ id: '(machine)', ...chart }, []);
  }

  /** Notes a mistake if there is none. */
  find(target: string, source: State, path: Path): State | undefined {
    const [isId, isChild] = ['#', '.'].map((mark) => target.startsWith(mark));
    const start = isChild ? source : source.parent!;
    let [state, choices] = [start, isId ? this.#ids : start.children];
    for (const key of keysIn(isId ? target.slice(1) : target)) {
      if (!choices.has(key)) {
        const what = choices === this.#ids ? 'has the id' : 'there is called';
        const problem = `${named(target)} leads nowhere: no state ${what} ${named(key)}.`;
        return void this.mistakes.push({ path, problem, slip: [key, [...choices.keys()]] });
      }
      state = choices.get(key)!;
      choices = state.children;
    }
    return state;
  }

  #add(config: unknown, path: Path, parent?: State): State {
    const state: State = { parent, children: new Map() };
    const { id, states } = Object(config) as Fields;
    if (typeof id === 'string' && this.#ids.has(id)) {
      const problem = `Another state has the id ${named(id)}. Give each its own.`;
      this.mistakes.push({ path: [...path, 'id'], problem });
    } else if (typeof id === 'string') this.#ids.set(id, state);
    for (const [key, child] of Object.entries(isFields(states) ? states : {}))
      state.children.set(key, this.#add(child, [...path, 'states', key], state));
    return state;
  }
}
