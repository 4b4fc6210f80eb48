// Finds the code for each name in a chart, and puts back what stayed in the source.
import type { AnyStateMachine } from 'xstate';
import { builtInAction, type Xstate } from './built-in.ts';
import {
  isBlank,
  isData,
  isFields,
  isPlain,
  listOf,
  sampleOf,
  withoutUnset,
  type Fields,
} from './data.ts';
import type { Lack } from './lacks.ts';
import { named, type Mistake, type Path } from './mistakes.ts';
import { guardNamed, isSourceTag, usesIn, type Use } from './names.ts';

export const TABLES = ['actions', 'guards', 'actors', 'delays'] as const;
export type Tables = Record<(typeof TABLES)[number], Fields>;

/** What is given beside a chart. */
export interface Sources extends Partial<Tables> {
  machine?: AnyStateMachine;
  context?: unknown;
}

type Named = Exclude<Lack['kind'], 'value'>;

export class Implementations {
  readonly tables: Tables;
  readonly lacks: Lack[] = [];
  readonly #uses = new Map<string, Use[]>();
  readonly #root?: Use;

  constructor(
    private readonly sources: Sources,
    private readonly api: Xstate,
    private readonly mistakes: Mistake[],
  ) {
    const { machine } = sources;
    const tables = TABLES.map((key) => [
      key,
      { ...machine?.implementations[key], ...sources[key] },
    ]);
    this.tables = Object.fromEntries(tables) as Tables;
    const uses = machine ? usesIn(machine) : [];
    this.#root = uses[0];
    for (const use of uses) {
      for (const name of new Set([use.name, use.placedName, use.label]))
        if (name !== undefined) this.#usesOf(use.kind, name).push(use);
    }
  }

  /** The names that a chart could have meant. */
  known(kind: Named): string[] {
    const uses = [...this.#uses.values()].flat().filter((use) => use.kind === kind);
    return [...Object.keys(this.tables[`${kind}s`]), ...uses.map(({ name }) => name)];
  }

  action(reference: Fields, path: Path): unknown {
    const builtIn = builtInAction(this.api, reference.type as string, reference.params);
    return builtIn ?? this.#reference('action', reference, path);
  }

  /** `within` is XState 4's `in`. */
  guard(reference: Fields | undefined, within: unknown, path: Path): unknown {
    const name = String(reference?.type);
    const isWhole = Object.hasOwn(this.tables.guards, name) || this.#usesOf('guard', name).length;
    const meant = isWhole ? reference : (guardNamed(name) ?? reference);
    const guard = meant && this.#reference('guard', meant, path);
    const inState = within && this.api.stateIn(within as string);
    return guard && inState ? this.api.and([guard, inState] as never[]) : (guard ?? inState);
  }

  delay(name: string, path: Path): void {
    if (Number.isNaN(+name)) this.#find('delay', name, path);
  }

  invocation(own: Fields, path: Path): Fields {
    const { kept } = this.#find('actor', own.src as string, [...path, 'src']) ?? {};
    const input = this.#value(own.input, kept?.input, [...path, 'input']);
    if (isBlank(input)) this.#missValue('actor', own.src as string, path);
    return { ...kept, ...withoutUnset(own), input };
  }

  state(own: Fields, path: Path): Fields {
    const tag = listOf(own.tags as string).find(isSourceTag);
    const use = path.length ? tag && this.#usesOf('state', tag)[0] : this.#root;
    const kept = use ? use.kept : undefined;
    if (tag && isBlank(kept) && this.sources.machine) {
      const problem = `The tag ${named(tag)} names a state of the source that is gone, or has nothing to give. Correct it, or remove it.`;
      this.mistakes.push({ path: [...path, 'tags'], problem });
    } else if (tag && isBlank(kept) && isBlank(own.output) && !own.target)
      this.lacks.push({ kind: 'value', name: tag, path: [...path, 'tags'] });
    return {
      ...kept,
      target: own.target ?? kept?.target,
      output: this.#value(own.output, kept?.output, [...path, 'output']),
      meta: isBlank(own.meta) ? kept?.meta : own.meta,
    };
  }

  /** What only the root has. */
  root({ context, ...own }: Fields): Fields {
    const { version, options } = (this.sources.machine?.config ?? {}) as Fields;
    return { version, options, ...withoutUnset(own), context: this.#context(context) };
  }

  #context(own: unknown): unknown {
    if (this.sources.context) return this.sources.context;
    const source: unknown = this.sources.machine?.config.context;
    if (!isFields(own) || isBlank(own)) return this.#value(own, source, ['context']);
    const fields = isPlain(source) ? source : sampleOf(source ?? {});
    if (!isPlain(fields)) {
      const problem =
        'The source computes its context, so these fields would be lost. Add them there, and remove them here.';
      return void this.mistakes.push({ path: ['context'], problem });
    }
    const merged = Object.entries(own).map(([key, value]) => [
      key,
      isData(value) ? value : this.#value(value, fields[key], ['context', key]),
    ]);
    return { ...fields, ...Object.fromEntries(merged) } as Fields;
  }

  /** The chart's own value if it has one, and otherwise the source's. */
  #value(own: unknown, kept: unknown, path: Path): unknown {
    if (isBlank(own)) return kept === undefined ? own : kept;
    if (isData(own)) return own;
    if (kept === undefined) this.lacks.push({ kind: 'value', name: String(path.at(-1)), path });
    return kept;
  }

  #reference(kind: 'action' | 'guard', reference: Fields, path: Path): unknown {
    const type = reference.type as string;
    const use = this.#find(kind, type, path);
    // The lack of the action itself says enough.
    if (type.startsWith('xstate.')) return type;
    const params = this.#value(reference.params, use?.kept.params, [...path, 'params']);
    if (isBlank(params)) this.#missValue(kind, type, path);
    return params === undefined ? type : { type, params };
  }

  /** Code that is always given a value would fail without one, or go wrong without a word. */
  #missValue(kind: Named, name: string, path: Path): void {
    const uses = this.#usesOf(kind, name);
    if (!uses.length || !uses.every(({ hasValue }) => hasValue) || this.#isGiven(kind, name))
      return;
    const field = kind === 'actor' ? 'input' : 'params';
    const choices = uses.map((use) => use.name).filter((other) => other !== name);
    const others = choices.length ? `, or call it ${choices.map(named).join(' or ')}` : '';
    const problem = `The ${kind} ${named(name)} always has ${field} in the source, and has none here. Give it "${field}"${others}.`;
    this.mistakes.push({ path, problem });
  }

  #usesOf(kind: string, name: string): Use[] {
    const key = `${kind} ${name}`;
    return this.#uses.get(key) ?? this.#uses.set(key, []).get(key)!;
  }

  #isGiven(kind: Named, name: string): boolean {
    return Object.hasOwn(this.sources[`${kind}s`] ?? {}, name);
  }

  /** Sees to it that `name` is implemented, or is noted as lacking. */
  #find(kind: Named, name: string, path: Path): Use | undefined {
    const table = this.tables[`${kind}s`];
    const use = this.#usesOf(kind, name).find((it) => it.name === name || it.placedName === name);
    if (use?.implementation && !this.#isGiven(kind, name)) table[name] = use.implementation;
    if (!Object.hasOwn(table, name) || table[name] === undefined)
      this.lacks.push({ kind, name, path });
    return use;
  }
}
