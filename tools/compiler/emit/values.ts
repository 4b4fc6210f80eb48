// Writes values that exist at build time as code for the device.
import type { NodePath } from '@babel/traverse';
import { StateMachine, type AnyStateMachine } from 'xstate';
import type { Loaded, Origin } from '../read/load.ts';
import { declarationOf, xstateDependents } from '../read/statements.ts';
import { contains, member, property, rewrite, type Replacement } from '../read/syntax.ts';
import { Unsupported } from '../check/unsupported.ts';

const isObject = (value: unknown): value is object => Object(value) === value;
const isPlain = (value: object): boolean =>
  Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {}) === null ||
  !Object.getPrototypeOf(value);

export class Values {
  /** Top-level declarations that the generated code needs, each after those that it uses. */
  readonly declarations: string[] = [];
  readonly #names = new Map<unknown, string>();
  readonly #functions = new Map<string, string>();
  readonly #open = new Set<object>();

  constructor(
    readonly loaded: Loaded,
    readonly nameMachine: (machine: AnyStateMachine) => string,
  ) {
    // An object that the program itself can reach must stay that very object.
    const buildOnly = xstateDependents(loaded.program);
    for (const [binding, value] of loaded.constants) {
      if (isObject(value) && !buildOnly.has(declarationOf(binding)) && !this.#names.has(value)) {
        this.#names.set(value, binding.identifier.name);
      }
    }
    for (const [value, name] of this.#names as Map<object, string>) {
      if (typeof value === 'function' || ArrayBuffer.isView(value)) continue;
      for (const [key, { value: part }] of Object.entries(
        Object.getOwnPropertyDescriptors(value),
      )) {
        if (typeof part === 'object' && part && !this.#names.has(part)) {
          this.#names.set(part, member(name, key));
        }
      }
    }
  }

  /** An expression for `value`. Objects that the program does not name are written out anew. */
  write(value: unknown): string {
    if (value instanceof StateMachine) return this.nameMachine(value);
    return this.#names.get(value) ?? this.copy(value);
  }

  /** As `write`, but every use of an object gives the same one. */
  share(value: unknown): string {
    if (!isObject(value) || value instanceof StateMachine || this.#names.has(value)) {
      return this.write(value);
    }
    if (typeof value !== 'function') {
      this.#names.set(value, this.declare(this.copy(value)));
    } else {
      // Named first, since it may call itself.
      const name = `$v${this.#names.size}`;
      this.#names.set(value, name);
      this.declarations.push(`const ${name} = ${this.#function(value)};`);
    }
    return this.#names.get(value)!;
  }

  /** Gives an expression a top-level name. */
  declare(code: string): string {
    const name = `$d${this.declarations.length}`;
    this.declarations.push(`const ${name} = ${code};`);
    return name;
  }

  /** As `declare`, but the same code always gets the same name. */
  declareFunction(code: string): string {
    if (!this.#functions.has(code)) this.#functions.set(code, this.declare(code));
    return this.#functions.get(code)!;
  }

  /** A literal for `value`, even if the program has a name for it. */
  copy(value: unknown): string {
    if (typeof value === 'string') return JSON.stringify(value);
    if (typeof value === 'number')
      return value < 0 || Object.is(value, -0) ? `(-${-value})` : `${value}`;
    if (value === null || value === undefined || typeof value === 'boolean') return `${value}`;
    if (typeof value === 'function') return this.share(value);
    if (!isObject(value)) throw new Unsupported(`Espruino has no ${typeof value} values`);
    if (this.#open.has(value))
      throw new Unsupported('a value that contains itself cannot be stored');
    this.#open.add(value);
    try {
      if (Array.isArray(value)) return `[${value.map((item) => this.write(item)).join(', ')}]`;
      if (ArrayBuffer.isView(value))
        return `new ${value.constructor.name}([${(value as Uint8Array).join()}])`;
      if (!isPlain(value)) {
        throw new Unsupported(
          `a ${value.constructor.name} cannot be stored; make it in a function or a top-level constant`,
        );
      }
      const entries = Object.entries(value).map(([key, part]) => property(key, this.write(part)));
      return `({ ${entries.join(', ')} })`;
    } finally {
      this.#open.delete(value);
    }
  }

  originOf(fn: object): Origin {
    const origin = this.loaded.origins.get(fn);
    if (origin) return origin;
    throw new Unsupported(
      'a built-in, bound or class function is used as it is; wrap it in an arrow',
    );
  }

  /** What lets a function move out of the factory that made it. */
  captureReplacements({ path, captures, captured }: Origin): Replacement[] {
    const values = captured();
    return captures.flatMap((binding, index) => {
      // A `for (let …)` variable is new in each turn, so the loop's own update is harmless.
      const changes = binding.constantViolations.filter(
        (change) => change.key !== 'update' || binding.kind !== 'let',
      );
      if (changes.length) {
        throw new Unsupported(
          `a function shares the changing variable "${binding.identifier.name}" with the code that ` +
            'made the machine; keep it in the context or at the top of the module',
        );
      }
      const uses = binding.referencePaths.filter((use) => contains(path, use));
      return uses.map((use) => ({ path: use, code: this.share(values[index]) }));
    });
  }

  #function(fn: object): string {
    const origin = this.originOf(fn);
    const replacements = this.captureReplacements(origin);
    const sourceOf = (part: NodePath): string => rewrite(this.loaded.source, part, replacements);
    const { path } = origin;
    if (!path.isObjectMethod()) return sourceOf(path);
    return `function (${path.get('params').map(sourceOf).join(', ')}) ${sourceOf(path.get('body'))}`;
  }
}
