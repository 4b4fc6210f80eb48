// Runs the part of a bundle that defines machines, with real XState, and notes where each of its
// functions came from.
import type { Binding, NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import MagicString from 'magic-string';
import * as xstate from 'xstate';
import { UserError } from '../../errors/user-error.ts';
import { declarationOf, dependentsOf, xstateName, type Statement } from './statements.ts';
import { contains, endOf, keyName, parseProgram, startOf } from './syntax.ts';

export interface Origin {
  path: NodePath<t.Function>;
  /** The variables that it shares with enclosing functions, and a way to read them. */
  captures: Binding[];
  captured: () => unknown[];
}

export interface Loaded {
  source: string;
  program: NodePath<t.Program>;
  /** The expressions that gave a machine, outside any function. */
  machines: Map<NodePath, xstate.AnyStateMachine>;
  origins: WeakMap<object, Origin>;
  /** The top-level constants that had a value once the last machine was defined. */
  constants: Map<Binding, unknown>;
}

/** The event of `forwardTo`, whose own function has no source in the bundle. */
export const SAME_EVENT = (): void => {};
export const callbacks = new WeakSet<object>();

const XSTATE = {
  ...xstate,
  forwardTo: (target: string, options?: object) =>
    xstate.sendTo(target, SAME_EVENT as never, options),
  fromCallback(callback: () => void) {
    const logic = xstate.fromCallback(callback);
    callbacks.add(logic);
    return logic;
  },
  createActor() {
    throw new Error('createActor runs before the last machine is defined. Move it below them');
  },
};

function makesMachine(call: NodePath<t.CallExpression>): boolean {
  const { callee } = call.node;
  if (callee.type === 'MemberExpression') {
    return /^(createMachine|provide)$/.test(keyName(callee.property, callee.computed) ?? '');
  }
  const binding = callee.type === 'Identifier' && call.scope.getBinding(callee.name);
  return !!binding && xstateName(binding) === 'createMachine';
}

/** The calls outside any function that may give a machine, themselves or through a factory. */
function findCandidates(program: NodePath<t.Program>): NodePath[] {
  const calls: NodePath<t.CallExpression>[] = [];
  program.traverse({ CallExpression: (call) => void calls.push(call) });
  const inFunctions = calls.filter((call) => call.getFunctionParent() && makesMachine(call));
  const factories = dependentsOf(
    program,
    inFunctions.map((call) => call.find((part) => part.parentPath === program) as Statement),
  );
  const callsFactory = ({ node, scope }: NodePath<t.CallExpression>): boolean => {
    const binding = node.callee.type === 'Identifier' && scope.getBinding(node.callee.name);
    return !!binding && factories.has(declarationOf(binding));
  };
  // A bare call such as `main()` keeps no machine, and may well start the program.
  const isKept = (call: NodePath): boolean =>
    !!call.findParent((part) => part.isDeclaration() || part.isAssignmentExpression());
  return calls.filter(
    (call) =>
      !call.getFunctionParent() && (makesMachine(call) || (callsFactory(call) && isKept(call))),
  );
}

function capturesOf(path: NodePath<t.Function>): Binding[] {
  const captures: Binding[] = [];
  for (let scope = path.scope.parent; scope.parent; scope = scope.parent) {
    for (const binding of Object.values(scope.bindings)) {
      const uses = [...binding.referencePaths, ...binding.constantViolations];
      if (uses.some((use) => contains(path, use))) captures.push(binding);
    }
  }
  return captures;
}

type Site = Omit<Origin, 'captured'>;

/** Makes each function report itself to `$$origin` as it is created. */
function tagFunctions(program: NodePath<t.Program>, text: MagicString): Site[] {
  const sites: Site[] = [];
  program.traverse({
    Function: {
      exit(path) {
        const captures = capturesOf(path);
        const names = captures.map((binding) => binding.identifier.name).join();
        const open = `$$origin(${sites.push({ path, captures }) - 1}, () => [${names}], `;
        const { node } = path;
        if (node.type === 'FunctionDeclaration') {
          const block = path.findParent((part) => part.isBlock())!;
          text.appendLeft(block.isProgram() ? 0 : startOf(block) + 1, `${open}${node.id!.name});`);
        } else if (node.type === 'ObjectMethod') {
          if (node.kind !== 'method' || node.computed || node.async || node.generator) return;
          text.appendLeft(node.key.end!, `: ${open}function`).appendLeft(endOf(path), ')');
        } else if (path.isExpression()) {
          text.prependRight(startOf(path), open).appendLeft(endOf(path), ')');
        }
      },
    },
  });
  return sites;
}

/** Turns the module into a function body. */
function removeModuleSyntax(statements: Statement[], text: MagicString): void {
  for (const statement of statements) {
    const { node } = statement;
    if (node.type === 'ExportDefaultDeclaration') {
      text.overwrite(node.start!, node.start! + 'export default'.length, 'const $$default =', {
        contentOnly: true,
      });
    } else if (node.type === 'ExportNamedDeclaration' && node.declaration) {
      text.update(node.start!, node.start! + 'export'.length, '');
    } else if (statement.isImportDeclaration() || statement.isExportDeclaration()) {
      text.update(node.start!, node.end!, '');
    }
  }
}

export function load(source: string): Loaded {
  const program = parseProgram(source);
  const candidates = findCandidates(program);
  const until = Math.max(
    0,
    ...candidates.map((call) => endOf(call.find((part) => part.parentPath === program)!)),
  );
  const loaded: Loaded = {
    source,
    program,
    machines: new Map(),
    origins: new WeakMap(),
    constants: new Map(),
  };
  if (!until) return loaded;

  // Functions are hoisted, so the ones below the last machine may be needed too.
  const isKept = (statement: Statement): boolean =>
    endOf(statement) <= until || statement.isFunctionDeclaration();
  const statements = program.get('body');
  const text = new MagicString(source);
  const sites = tagFunctions(program, text);
  candidates.forEach((call, index) => {
    text.prependRight(startOf(call), `$$machine(${index}, `).appendLeft(endOf(call), ')');
  });
  removeModuleSyntax(statements.filter(isKept), text);
  for (const dropped of statements.filter((statement) => !isKept(statement))) {
    text.remove(startOf(dropped), endOf(dropped));
  }

  const bindings = Object.values(program.scope.bindings);
  const imports = bindings.filter(xstateName);
  const constants = bindings.filter(
    (binding) => binding.constant && binding.kind !== 'module' && isKept(declarationOf(binding)),
  );
  const namesOf = (list: Binding[]): string[] => list.map((binding) => binding.identifier.name);
  const body = `'use strict';${text.toString()}\n;return [${namesOf(constants).join()}];`;

  try {
    // Timers and the console are stubbed, so that loading has no effect on the build itself.
    // eslint-disable-next-line @typescript-eslint/no-implied-eval
    const run = new Function(
      '$$origin',
      '$$machine',
      'setTimeout',
      'setInterval',
      'console',
      ...namesOf(imports),
      `return () => {${body}};`,
    ) as (...args: unknown[]) => () => unknown[];
    const values = run(
      (index: number, captured: Origin['captured'], fn: object) => {
        loaded.origins.set(fn, { ...sites[index], captured });
        return fn;
      },
      (index: number, value: unknown) => {
        if (value instanceof xstate.StateMachine) loaded.machines.set(candidates[index], value);
        return value;
      },
      () => 0,
      () => 0,
      new Proxy({}, { get: () => () => {} }),
      ...imports.map((binding) => {
        const name = xstateName(binding);
        return name === '*' ? XSTATE : (XSTATE as Record<string, unknown>)[name!];
      }),
    )();
    constants.forEach((binding, index) => loaded.constants.set(binding, values[index]));
  } catch (error) {
    throw new UserError(
      `The machines do not load under XState: ${(error as Error).message}. ` +
        'Code above the last machine runs at build time, so use the hardware only inside functions.',
    );
  }
  return loaded;
}
