// From Studio's JSON to a config for XState 5.
import { isBlank, isFields, listOf, withoutUnset, type Fields } from './data.ts';
import type { Implementations } from './implementations.ts';
import { named, type Mistake, type Path } from './mistakes.ts';
import { checked, INVOCATION, ROOT, STATE, TRANSITION, whatIs, type Shape } from './shape.ts';
import { isWithin, States, type State } from './targets.ts';
import { eventInVersion5, isVersion4, reentersInVersion4 } from './version4.ts';

/** A value, and where it stands in the chart. */
type Placed = [value: unknown, path: Path];

const itemsOf = ([value, path]: Placed): Placed[] =>
  Array.isArray(value)
    ? value.map((item, index) => [item, [...path, index]])
    : listOf(value).map((item) => [item, path]);

/** The first of `keys` that is there. The others are its older names. */
function fieldOf(fields: Fields, path: Path, ...keys: string[]): Placed {
  const key = keys.find((each) => each in fields) ?? keys[0];
  return [fields[key], [...path, key]];
}

const orNothing = <T>(items: T[]): T[] | undefined => (items.length ? items : undefined);

export class ChartReader {
  readonly #states: States;
  readonly #isVersion4: boolean;

  constructor(
    private readonly chart: Fields,
    private readonly code: Implementations,
    private readonly mistakes: Mistake[],
  ) {
    this.#states = new States(chart, mistakes);
    this.#isVersion4 = isVersion4(chart);
  }

  read(): Fields {
    const { context, version, options } = checked(this.chart, ROOT, [], []);
    return withoutUnset({
      ...this.#state([this.chart, []], this.#states.root),
      ...this.code.root({ context, version, options }),
    });
  }

  #fail(path: Path, problem: string, slip?: Mistake['slip']): undefined {
    return void this.mistakes.push({ path, problem, slip });
  }

  #fields([value, path]: Placed, shape: Shape, what: string): Fields {
    if (isFields(value)) return checked(value, shape, path, this.mistakes);
    return this.#fail(path, `This is ${whatIs(value)}. Give ${what}.`) ?? {};
  }

  #state(placed: Placed, state: State): Fields {
    const [, path] = placed;
    const fields = this.#fields(placed, state.parent ? STATE : ROOT, 'a state, in { }');
    const at = (...keys: string[]): Placed => fieldOf(fields, path, ...keys);
    const { id, type, history, description, tags, meta } = fields;
    const { output, target, initialActions, ...rest } = this.code.state(
      { tags, meta, target: fields.target, output: at('output', 'data')[0] },
      path,
    );
    for (const each of state.parent ? listOf(target as string) : [])
      this.#states.find(each, state, [...path, 'target']);
    const events = this.#table(at('on'), 'event');
    const eventless = events.flatMap(([event, each]) => (event ? [] : [each]));
    const children = [...state.children].map(([key, child]) => [
      key,
      this.#state([(fields.states as Fields)[key], [...path, 'states', key]], child),
    ]);
    const timers = this.#table(at('after'), 'delay');
    for (const [delay, [, where]] of timers) this.code.delay(delay, where);
    return withoutUnset({
      ...{ id, type, description, tags, output, target, meta: rest.meta },
      history: history === true ? 'shallow' : history,
      initial: this.#initial(at('initial'), state, type, initialActions),
      entry: this.#actions(at('entry', 'onEntry')),
      exit: this.#actions(at('exit', 'onExit')),
      invoke: orNothing(itemsOf(at('invoke')).map((each) => this.#invocation(each, state))),
      on: this.#byKey(
        events.flatMap(([event, each]) => (event ? [[eventInVersion5(event), each]] : [])),
        state,
      ),
      after: this.#byKey(timers, state),
      always: orNothing(
        [at('always'), ...eventless].flatMap((it) => this.#transitions(it, state) ?? []),
      ),
      onDone: this.#transitions(at('onDone'), state),
      states: children.length ? Object.fromEntries(children) : undefined,
    });
  }

  #initial([value, path]: Placed, state: State, type: unknown, kept: unknown): unknown {
    const keys = [...state.children.keys()];
    if (!keys.length || type === 'parallel') return undefined;
    const { target, actions } = isFields(value) ? value : { target: value, actions: undefined };
    if (target === undefined) {
      const problem = `This has states, but none to start in. Add "initial": ${named(keys[0])}.`;
      return type === 'final' ? undefined : this.#fail(path.slice(0, -1), problem);
    }
    if (!keys.includes(target as string)) {
      const problem = `The initial state ${named(target)} is not among the states here.`;
      return this.#fail(path, problem, [target as string, keys]);
    }
    const all = this.#actions([actions, [...path, 'actions']]) ?? kept;
    return all ? { target, actions: all } : target;
  }

  /** XState 4 also takes a list, in which each transition has its event or its delay as `key`. */
  #table([value, path]: Placed, key: string): [string, Placed][] {
    if (!Array.isArray(value))
      return Object.entries(value ?? {}).map(([name, each]) => [name, [each, [...path, name]]]);
    return itemsOf([value, path]).flatMap(([item, at]) => {
      const { [key]: name, ...transition } = Object(item) as Fields;
      if (typeof name === 'string' || typeof name === 'number')
        return [[String(name), [transition, at]] as [string, Placed]];
      return this.#fail(at, `This has no "${key}". Give it one.`) ?? [];
    });
  }

  #byKey(entries: [string, Placed][], state: State): Fields | undefined {
    const table = new Map<string, Fields[]>();
    for (const [key, each] of entries)
      table.set(key, [...(table.get(key) ?? []), ...(this.#transitions(each, state) ?? [{}])]);
    return table.size ? Object.fromEntries(table) : undefined;
  }

  #transitions(placed: Placed, source: State): Fields[] | undefined {
    return orNothing(itemsOf(placed).map((each) => this.#transition(each, source)));
  }

  #transition([value, path]: Placed, source: State): Fields {
    const isShort = typeof value === 'string';
    const fields = isShort
      ? { target: value }
      : this.#fields([value, path], TRANSITION, "a state's name, or a transition in { }");
    // The root has no siblings, and XState 4 looks among its children.
    const targets = listOf(fields.target as string)
      .filter(Boolean)
      .map((target) => (source.parent || /^[#.]/.test(target) ? target : `.${target}`));
    const where = isShort ? path : [...path, 'target'];
    const found = targets.map((target) => this.#states.find(target, source, where));
    const staysIn = found.length > 0 && found.every((state) => isWithin(state, source));
    const isOldReentry =
      this.#isVersion4 &&
      staysIn &&
      reentersInVersion4({ internal: fields.internal, target: targets });
    if ('guard' in fields && 'cond' in fields)
      this.#fail([...path, 'cond'], 'This has both "guard" and "cond". Keep one.');
    const [guard, guardPath] = fieldOf(fields, path, 'guard', 'cond');
    return withoutUnset({
      target: targets.length > 1 ? targets : targets[0],
      guard: this.code.guard(this.#reference([guard, guardPath], 'guard'), fields.in, guardPath),
      actions: this.#actions(fieldOf(fields, path, 'actions')),
      reenter: (fields.reenter ?? isOldReentry) || undefined,
      description: fields.description,
      meta: isBlank(fields.meta) ? undefined : fields.meta,
    });
  }

  /** XState 4 has the params beside the type. */
  #reference([value, path]: Placed, kind: string): Fields | undefined {
    if (value === undefined) return undefined;
    const { type, params, ...rest } = (isFields(value) ? value : { type: value }) as Fields;
    if (typeof type === 'string' && type)
      return { type, params: params ?? (isBlank(rest) ? undefined : rest) };
    return this.#fail(path, `This ${kind} has no name. Give "NAME", or { "type": "NAME" }.`);
  }

  #actions(placed: Placed): unknown[] | undefined {
    return orNothing(
      itemsOf(placed).flatMap((each) => {
        const reference = this.#reference(each, 'action');
        return reference ? [this.code.action(reference, each[1])] : [];
      }),
    );
  }

  #invocation(placed: Placed, state: State): Fields {
    const [, path] = placed;
    const fields = this.#fields(placed, INVOCATION, 'an invocation, in { }');
    const at = (...keys: string[]): Placed => fieldOf(fields, path, ...keys);
    const src = this.#reference([fields.src ?? '', [...path, 'src']], 'actor')?.type;
    const own = {
      ...{ src, id: fields.id, systemId: fields.systemId, input: at('input', 'data')[0] },
      onSnapshot: this.#transitions(at('onSnapshot'), state),
    };
    return withoutUnset({
      ...(src ? this.code.invocation(own, path) : {}),
      onDone: this.#transitions(at('onDone'), state),
      onError: this.#transitions(at('onError'), state),
    });
  }
}
