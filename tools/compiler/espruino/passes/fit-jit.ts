// Runs after the minifier, which brings in syntax of its own and folds constants into new ones.
import type { NodePath } from '@babel/core';
import { generate } from '@babel/generator';
import * as t from '@babel/types';
import { isJitFunction } from '../babel.ts';
import { contains, eachPath, type Step } from '../tree.ts';
import { blockerIn, obstaclesAt, obstaclesIn, type Hoist, type Obstacle } from '../jit/limits.ts';
import { excerptOf } from '../faults.ts';
import { remembered } from '../../remembered.ts';

export type Warn = (message: string) => void;

function hoistInto(program: NodePath<t.Program>): Hoist {
  const names = new Map<string, string>();
  const declare = (init: t.Expression): string => {
    const id = program.scope.generateUidIdentifier('constant');
    program.scope.push({ id, init });
    return id.name;
  };
  return (value) => t.identifier(remembered(names, generate(value).code, () => declare(value)));
}

function leaveToInterpreter(fn: NodePath<t.Function>, obstacle: Obstacle, warn: Warn): void {
  (fn.node.body as t.BlockStatement).directives.shift();
  const excerpt = excerptOf(obstacle.path);
  warn(
    `A "jit" function will be interpreted, as not every Espruino release compiles ` +
      `${obstacle.construct}, in: ${excerpt}\nMove that into a function of its own, or drop "jit".`,
  );
}

/** Rewrites each "jit" function so that every release compiles it right, or else drops "jit". */
export const fitToJit =
  (warn: Warn): Step =>
  (tree) => {
    if (!contains(tree.node, isJitFunction)) return;
    const program = tree.path;
    const hoist = hoistInto(program);
    eachPath(program, isJitFunction, (fn) => {
      const blocker = blockerIn(fn);
      if (blocker) return leaveToInterpreter(fn, blocker, warn);
      fn.get('body').traverse({ enter: (path) => obstaclesAt(path)[0]?.avoid?.(hoist) });
      // The ways round add names, which may be more than the stack holds.
      const [obstacle] = obstaclesIn(fn);
      if (obstacle) leaveToInterpreter(fn, obstacle, warn);
    });
  };
