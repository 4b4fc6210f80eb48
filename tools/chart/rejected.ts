// The mistakes for which XState rejects a chart. It names no line, and finds some of them only when
// their state is entered, so each is found here, with the keys that lead to it.
import didYouMean from 'didyoumean2';
import { quote } from '../errors/printable.ts';

type Config = Record<string, unknown>;

export interface ChartMistake {
  keys: string[];
  /** The text that stands there. */
  value?: string;
  problem: string;
  fix: string;
}

interface State {
  config: Config;
  keys: string[];
  name: string;
  id: string;
  parent?: State;
  children: Map<string, State>;
}

/** Something in a config, with the keys that lead to it. */
type Found = [value: unknown, keys: string[]];

const fieldsOf = (value: unknown): Config => Object(value) as Config;

const itemsOf = ([value, keys]: Found): Found[] =>
  Array.isArray(value) ? value.map((item, at) => [item, [...keys, String(at)]]) : [[value, keys]];

const field = ([value, keys]: Found, key: string): Found => [fieldsOf(value)[key], [...keys, key]];

const fields = (found: Found): Found[] =>
  Object.keys(fieldsOf(found[0])).map((key) => field(found, key));

/** `'a'` is short for `{ target: 'a' }`. */
const targetsOf = (found: Found): [string, string[]][] =>
  itemsOf(typeof found[0] === 'string' ? found : field(found, 'target')).filter(
    (target): target is [string, string[]] => typeof target[0] === 'string',
  );

function statesIn([value, keys]: Found, path: string[], parent?: State): State[] {
  const [config, name] = [fieldsOf(value), path.join('.')];
  const id = typeof config.id === 'string' ? config.id : name;
  const state: State = { config, keys, name, id, parent, children: new Map() };
  parent?.children.set(path.at(-1)!, state);
  const children = fields(field([config, keys], 'states'));
  return [state, ...children.flatMap((it) => statesIn(it, [...path, it[1].at(-1)!], state))];
}

function transitionsIn({ config, keys }: State): Found[] {
  const own: Found = [config, keys];
  const invokes = itemsOf(field(own, 'invoke'));
  return [
    ...['on', 'after'].flatMap((key) => fields(field(own, key))),
    ...['always', 'onDone'].map((key) => field(own, key)),
    ...invokes.flatMap((one) => ['onDone', 'onError', 'onSnapshot'].map((key) => field(one, key))),
  ].flatMap(itemsOf);
}

function choiceFor(word: string, known: string[]): string {
  const meant = didYouMean(word.slice(0, 64), known, { threshold: 0.5 });
  if (meant) return `Did you mean ${quote(meant)}?`;
  const some = known.slice(0, 8).map((one) => quote(one));
  return known.length ? `Add it, or name another, such as ${some.join(', ')}.` : 'Add it.';
}

/** A backslash keeps a dot within a key. */
const stepsOf = (target: string): string[] =>
  target.split(/(?<!\\)\./).map((step) => step.replace(/\\(.)/g, '$1'));

/** What to do about a target that leads nowhere. */
function fixFor(target: string, source: State, all: State[]): string | undefined {
  const steps = stepsOf(target);
  let state = steps[0] ? source.parent : source;
  if (target.startsWith('#')) {
    const id = steps.shift()!.slice(1);
    state = all.findLast((one) => one.id === id);
    const ids = all.filter(({ config }) => config.id).map((one) => `#${one.id}`);
    if (!state) return `No state has that id. ${choiceFor(`#${id}`, ids)}`;
  } else if (!steps[0]) steps.shift();
  if (!state) return `A target of the root starts with a dot, as in ${quote(`.${target}`)}.`;
  for (const step of steps) {
    if (!step) break;
    const { children, name }: State = state;
    state = step.startsWith('#') ? all.find(({ id }) => `#${id}` === step) : children.get(step);
    if (state) continue;
    if (step === steps[0] && source.children.has(step) && !/^[.#]/.test(target))
      return `For a state within this one, write ${quote(`.${target}`)}.`;
    return `There is no ${quote(step)} in ${quote(name)}. ${choiceFor(step, [...children.keys()])}`;
  }
  return undefined;
}

function* targetMistakes(found: Found, state: State, all: State[]): Iterable<ChartMistake> {
  for (const [value, keys] of targetsOf(found)) {
    const fix = fixFor(value, state, all);
    if (!fix) continue;
    const problem = `The target ${quote(value)} of ${quote(state.name)} is not a state.`;
    yield { keys, value, problem, fix };
  }
}

/** Those that XState meets only as the machine runs. */
function* lateMistakes(state: State, all: State[]): Iterable<ChartMistake> {
  const { config, keys, name, children, parent } = state;
  for (const [value, at] of targetsOf(field([config, keys], 'initial'))) {
    if (!value || children.has(value)) continue;
    const problem = `The initial state ${quote(value)} is not a child of ${quote(name)}.`;
    yield { keys: at, value, problem, fix: choiceFor(value, [...children.keys()]) };
  }
  if (parent && (config.type === 'history' || (config.history && !children.size)))
    yield* targetMistakes([config, keys], state, all);
}

function* earlyMistakes(state: State, all: State[]): Iterable<ChartMistake> {
  const { config, keys, children } = state;
  const name = quote(state.name);
  const [first] = children.keys();
  if (first !== undefined && (config.type ?? 'compound') === 'compound' && !config.initial) {
    const fix = `Add initial: ${quote(first)}, or type: "parallel".`;
    yield { keys, problem: `${name} has states, and no initial one.`, fix };
  }
  for (const [value, at] of fields(field([config, keys], 'states'))) {
    if (value !== undefined && value !== null) continue;
    const problem = `The state ${quote(at.at(-1)!)} of ${name} is ${value}.`;
    yield { keys: at, problem, fix: 'Write {} for a state with nothing in it.' };
  }
  if ('' in fieldsOf(config.on)) {
    const problem = `${name} has a transition for the event "", which is XState 4.`;
    yield { keys: [...keys, 'on', ''], problem, fix: 'In XState 5 that is "always".' };
  }
  for (const transition of transitionsIn(state)) {
    yield* targetMistakes(transition, state, all);
    const [cond, at] = field(transition, 'cond');
    if (!cond) continue;
    const problem = `A transition of ${name} has a "cond", which is XState 4.`;
    yield { keys: at, problem, fix: 'Statecade takes XState 5, where that is "guard".' };
  }
}

export class RejectedChart extends Error {
  constructor(readonly mistakes: ChartMistake[]) {
    super(mistakes.map(({ problem, fix }) => `${problem} ${fix}`).join('\n'));
  }
}

type Refuse = (error: RejectedChart) => Error;

function check(config: unknown, refuse: Refuse): void {
  const { id } = fieldsOf(config);
  const all = statesIn([config, []], [typeof id === 'string' ? id : '(machine)']);
  const mistakes = all.flatMap((one) => [...earlyMistakes(one, all), ...lateMistakes(one, all)]);
  if (mistakes.length) throw refuse(new RejectedChart(mistakes));
}

/** XState, or what its `setup` gives, with a `createMachine` that throws what `refuse` gives. */
export function withChartCheck<Api extends object>(api: Api, refuse: Refuse): Api {
  type Maker = (...args: unknown[]) => object;
  const { createMachine, ...others } = api as Record<string, Maker>;
  const copy: Record<string, Maker> = {
    ...others,
    createMachine: (config, ...rest) => (check(config, refuse), createMachine(config, ...rest)),
  };
  for (const name of ['setup', 'extend'].filter((name) => name in others))
    copy[name] = (...args) => withChartCheck(others[name](...args), refuse);
  return copy as Api;
}
