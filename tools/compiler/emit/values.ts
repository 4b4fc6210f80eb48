// Writes values that exist at build time as code for the device. check/values.ts has passed them.
import type { NodePath } from '@babel/traverse';
import { StateMachine, type AnyStateMachine } from 'xstate';
import { withoutLocations } from '../locations/comments.ts';
import { runtimeName } from '../read/exports.ts';
import { OnDevice, type Loaded, type Origin } from '../read/load.ts';
import type { Names } from '../read/names.ts';
import { isObject } from '../read/state.ts';
import { contains, property, rewrite, type Replacement } from '../read/syntax.ts';

export class Values {
  /** Top-level declarations that the generated code needs, each after those that it uses. */
  readonly declarations: string[] = [];
  readonly loaded: Loaded;
  readonly #shared = new Map<unknown, string>();
  readonly #functions = new Map<string, string>();

  constructor(
    readonly names: Names,
    readonly nameMachine: (machine: AnyStateMachine) => string,
  ) {
    this.loaded = names.loaded;
  }

  /** An expression for `value`. As in XState, every use of an object gives the same one. */
  write(value: unknown): string {
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'number' && (value < 0 || Object.is(value, -0))) return `(-${-value})`;
    if (!isObject(value)) return String(value);
    if (value instanceof OnDevice) return value.name;
    if (value instanceof StateMachine) return this.nameMachine(value);
    const name = this.names.of(value);
    if (name?.isConstant) return name.code;
    if (!this.#shared.has(value)) {
      // Named first, since a function may call itself.
      const own = `$v${this.#shared.size}`;
      this.#shared.set(value, own);
      const code = name?.code ?? this.#make(value);
      this.declarations.push(`const ${own} = ${code};`);
    }
    return this.#shared.get(value)!;
  }

  /** For an event or a context: a new object each time, unless the program has a name for it. */
  writeAnew(value: unknown): string {
    const isOwn =
      typeof value === 'object' && value && !(value instanceof OnDevice) && !this.names.of(value);
    return isOwn && !(value instanceof StateMachine) ? this.#make(value) : this.write(value);
  }

  /** Gives a function a top-level name. The same code always gets the same one. */
  declareFunction(code: string): string {
    const key = withoutLocations(code);
    if (!this.#functions.has(key)) {
      this.#functions.set(key, `$d${this.#functions.size}`);
      this.declarations.push(`const ${this.#functions.get(key)} = ${code};`);
    }
    return this.#functions.get(key)!;
  }

  /** What lets a function move out of the factory that made it. */
  captureReplacements({ path, captures, captured }: Origin): Replacement[] {
    const values = captured();
    return captures.flatMap((binding, index) =>
      binding.referencePaths
        .filter((use) => contains(path, use))
        .map((use) => ({ path: use, code: this.write(values[index]) })),
    );
  }

  #make(value: object): string {
    const creation = this.loaded.creations.get(value);
    if (creation) {
      const args = creation.args.map((arg) => this.writeAnew(arg));
      return `${runtimeName(creation.creator)}(${args.join(', ')})`;
    }
    if (typeof value === 'function') return this.#function(this.loaded.origins.get(value)!);
    if (ArrayBuffer.isView(value)) {
      return `new ${value.constructor.name}([${(value as Uint8Array).join()}])`;
    }
    const entries = Object.entries(value).map(([key, part]) => [key, this.write(part)]);
    if (Array.isArray(value) && entries.length === value.length) {
      return `[${entries.map(([, code]) => code).join(', ')}]`;
    }
    const fields = `{ ${entries.map(([key, code]) => property(key, code)).join(', ')} }`;
    if (!Array.isArray(value)) return `(${fields})`;
    const empty = `new Array(${value.length})`;
    return entries.length ? `Object.assign(${empty}, ${fields})` : empty;
  }

  #function(origin: Origin): string {
    const replacements = this.captureReplacements(origin);
    const sourceOf = (part: NodePath): string => rewrite(this.loaded.source, part, replacements);
    const { path } = origin;
    if (!path.isObjectMethod()) return sourceOf(path);
    const params = path.get('params').map(sourceOf).join(', ');
    return `${path.node.async ? 'async ' : ''}function (${params}) ${sourceOf(path.get('body'))}`;
  }
}
