// Writes values that exist at build time as code for the device. check/values.ts has passed them.
import * as t from '@babel/types';
import { StateMachine, type AnyStateMachine } from 'xstate';
import { runtimeName } from '../read/exports.ts';
import { OnDevice, type Loaded, type Origin } from '../read/load.ts';
import type { Names } from '../read/names.ts';
import { isObject } from '../read/state.ts';
import { contains } from '../read/syntax.ts';
import {
  id,
  js,
  keyOf,
  literal,
  member,
  property,
  statements,
  substitute,
  type Replacements,
} from '../build.ts';

export class Values {
  /** Top-level declarations that the generated code needs, each after those that it uses. */
  readonly declarations: t.Statement[] = [];
  readonly loaded: Loaded;
  /** The names of those that hold data. */
  readonly objects = new Set<string>();
  readonly #shared = new Map<unknown, t.Identifier>();
  readonly #declared = new Map<string, t.Identifier>();

  constructor(
    readonly names: Names,
    readonly nameMachine: (machine: AnyStateMachine) => t.Expression,
  ) {
    this.loaded = names.loaded;
  }

  /** An expression for `value`. As in XState, every use of an object gives the same one. */
  write(value: unknown): t.Expression {
    if (!isObject(value)) return literal(value);
    if (value instanceof OnDevice) return id(value.name);
    if (value instanceof StateMachine) return this.nameMachine(value);
    const name = this.names.of(value);
    if (name?.isConstant) return id(name.variable);
    if (!this.#shared.has(value)) {
      // Named first, since a function may call itself.
      const own = id(`$v${this.#shared.size}`);
      this.#shared.set(value, own);
      const code = name ? name.keys.reduce(member, id(name.variable)) : this.#make(value);
      this.declarations.push(...statements`const ${own} = ${code};`);
      if (typeof value === 'object') this.objects.add(own.name);
    }
    return this.#shared.get(value)!;
  }

  /** For an event or a context: a new object each time, unless the program has a name for it. */
  writeAnew(value: unknown): t.Expression {
    const isOwn =
      typeof value === 'object' && value && !(value instanceof OnDevice) && !this.names.of(value);
    return isOwn && !(value instanceof StateMachine) ? this.#make(value) : this.write(value);
  }

  /** Gives a function or a list a top-level name. The same code always gets the same one. */
  declare(code: t.Expression): t.Expression {
    const key = keyOf(code);
    if (!this.#declared.has(key)) {
      this.#declared.set(key, id(`$d${this.#declared.size}`));
      this.declarations.push(...statements`const ${this.#declared.get(key)!} = ${code};`);
    }
    return this.#declared.get(key)!;
  }

  /** What lets a function move out of the factory that made it. */
  captureReplacements({ path, captures, captured }: Origin): Replacements {
    const values = captured();
    return captures.flatMap((binding, index) =>
      binding.referencePaths
        .filter((use) => contains(path, use))
        .map((use): Replacements[number] => [use.node, this.write(values[index])]),
    );
  }

  #make(value: object): t.Expression {
    const creation = this.loaded.creations.get(value);
    if (creation) {
      const args = creation.args.map((arg) => this.writeAnew(arg));
      return js`${id(runtimeName(creation.creator))}(${args})`;
    }
    if (typeof value === 'function') return this.#function(this.loaded.origins.get(value)!);
    if (ArrayBuffer.isView(value)) {
      return js`new ${id(value.constructor.name)}([${[...(value as Uint8Array)]}])`;
    }
    const entries = Object.entries(value).map(([key, part]) => [key, this.write(part)] as const);
    if (Array.isArray(value) && entries.length === value.length) {
      return js`[${entries.map(([, code]) => code)}]`;
    }
    const fields = js`{ ${entries.map(([key, code]) => property(key, code))} }`;
    if (!Array.isArray(value)) return fields;
    const empty = js`new Array(${value.length})`;
    return entries.length ? js`Object.assign(${empty}, ${fields})` : empty;
  }

  #function(origin: Origin): t.Expression {
    const made = substitute(origin.path.node, this.captureReplacements(origin));
    if (t.isExpression(made)) return made;
    const { params, body, generator, async, loc } = made as t.FunctionDeclaration;
    const name = t.isFunctionDeclaration(made) ? made.id : null;
    return { ...t.functionExpression(name, params, body, generator, async), loc };
  }
}
