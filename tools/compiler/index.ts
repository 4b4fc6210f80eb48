// The chart compiler: load the machines with real XState, write each as plain functions, and put
// those where the machines stood. docs/compiler.md has the supported features.
import type { NodePath } from '@babel/traverse';
import MagicString from 'magic-string';
import { StateMachine } from 'xstate';
import { UserError } from '../errors/user-error.ts';
import { callbacks, load, type Loaded } from './read/load.ts';
import { machineCode } from './emit/machine.ts';
import type { Marks } from './emit/marks.ts';
import { runtimeFor } from './emit/runtime-source.ts';
import { shake } from './emit/shake.ts';
import { xstateName } from './read/statements.ts';
import { contains, endOf, keyName, startOf } from './read/syntax.ts';
import { Unsupported } from './check/unsupported.ts';
import { Values } from './emit/values.ts';

export interface CompileOptions {
  /**
   * Whether actors have `getSnapshot`, `subscribe` and `stop`. By default they do if the program
   * exports anything or mentions one of the first two.
   */
  snapshots?: boolean;
  /** Makes each transition announce itself, and collects their names. */
  marks?: Marks;
}

const END_OF_MACHINES = '$endOfMachines';

function checkCallback(values: Values, callback: object): void {
  const [first] = values.originOf(callback).path.node.params;
  const isKnown =
    !first ||
    (first.type === 'ObjectPattern' &&
      first.properties.every(
        (part) =>
          part.type === 'ObjectProperty' &&
          /^(input|sendBack|receive)$/.test(keyName(part.key, part.computed) ?? ''),
      ));
  if (!isKnown)
    throw new Unsupported('a callback actor can take only { input, sendBack, receive }');
}

/** Catches what plainly is no machine, which on the device would fail with no explanation. */
function checkStarted({ machines, constants }: Loaded, use: NodePath): void {
  const first = use.parent.type === 'CallExpression' ? use.parent.arguments[0] : undefined;
  const binding = first?.type === 'Identifier' ? use.scope.getBinding(first.name) : undefined;
  const value = binding && constants.get(binding);
  if (!machines.size || (value !== undefined && !(value instanceof StateMachine))) {
    throw new UserError(
      'That is not an XState 5 machine. Export, or start, what createMachine returns.',
    );
  }
}

/** Compiles logic as it is first named. A failure counts only if the program uses that logic. */
class Library {
  readonly values: Values;
  readonly definitions: string[] = [];
  readonly failures = new Map<string, unknown>();
  readonly #names = new Map<object, string>();

  constructor(
    loaded: Loaded,
    readonly withSnapshots: boolean,
    readonly marks?: Marks,
  ) {
    this.values = new Values(loaded, this.nameLogic);
  }

  readonly nameLogic = (logic: object): string => {
    if (this.#names.has(logic)) return this.#names.get(logic)!;
    const label = logic instanceof StateMachine ? logic.id.replace(/\W/g, '') : 'callback';
    const name = `$${label}Logic${this.#names.size}`;
    if (logic instanceof StateMachine) {
      this.#names.set(logic, name);
      try {
        this.definitions.push(`const ${name} = ${machineCode(logic, this)};`);
      } catch (error) {
        this.failures.set(name, error);
        this.definitions.push(`const ${name} = undefined;`);
      }
    } else if (callbacks.has(logic)) {
      const callback = (logic as { config: object }).config;
      checkCallback(this.values, callback);
      this.#names.set(logic, name);
      this.definitions.push(
        `const ${name} = ($a, $e) => $callback($a, $e, ${this.values.share(callback)});`,
      );
    } else {
      throw new Unsupported(
        'only machines and fromCallback can be invoked, not promises, observables or reducers',
      );
    }
    return name;
  };
}

/** Takes one flat ES module that imports XState, and gives one that does not. */
export function compileCharts(source: string, options: CompileOptions = {}): string {
  const loaded = load(source);
  const { program } = loaded;
  const withSnapshots =
    options.snapshots ??
    (program.get('body').some((statement) => statement.isExportDeclaration()) ||
      /\b(getSnapshot|subscribe)\b/.test(source));
  const library = new Library(loaded, withSnapshots, options.marks);

  const text = new MagicString(source);
  const paths = [...loaded.machines.keys()];
  const outermost = paths.filter(
    (path) => !paths.some((other) => other !== path && contains(other, path)),
  );
  for (const path of outermost) {
    text.update(startOf(path), endOf(path), library.nameLogic(loaded.machines.get(path)!));
  }
  for (const binding of Object.values(program.scope.bindings)) {
    if (xstateName(binding) !== 'createActor') continue;
    binding.referencePaths.forEach((use) => checkStarted(loaded, use));
    const isOutside = (use: NodePath): boolean => !outermost.some((path) => contains(path, use));
    for (const use of binding.referencePaths.filter(isOutside))
      text.update(startOf(use), endOf(use), '$createActor');
  }

  // Compiled machines are functions, so they can come first. Their data may use the program's own.
  const statementOf = (path: NodePath): NodePath =>
    path.find((part) => part.parentPath === program)!;
  const end = Math.max(0, ...outermost.map((path) => endOf(statementOf(path))));
  text.appendLeft(
    end,
    `\nconst ${END_OF_MACHINES} = 0;\n${library.values.declarations.join('\n')}\n`,
  );
  const code = `${library.definitions.join('\n')}\n${text.toString()}`;

  const result = shake(code, END_OF_MACHINES);
  for (const [name, error] of library.failures) {
    if (result.includes(`const ${name} = `)) throw error;
  }
  return runtimeFor(result, withSnapshots) + result;
}
