// The part of Jest's globals that these tests use, without its sandbox.
import { format } from 'node:util';
import { expect } from 'expect';
import { fn, spyOn } from 'jest-mock';

const eachOf = (define) => (rows) => (title, body) =>
  rows.forEach((row) => {
    const args = Array.isArray(row) ? row : [row];
    const filled = format(title, ...args.slice(0, title.match(/%[a-z]/g)?.length ?? 0));
    define(
      filled.replace(/\$(\w+)/g, (_, key) => row[key]),
      () => body(...args),
    );
  });

/** Evaluates a test file, and returns its tests. `steps` are the hooks before one, then its body. */
export function collect(evaluate) {
  const tests = [];
  let scope = { title: '', hooks: [] };

  const test = (title, body) =>
    tests.push({ title: scope.title + title, steps: [...scope.hooks, body] });
  const describe = (title, body) => {
    const outer = scope;
    scope = { title: `${outer.title}${title} `, hooks: [...outer.hooks] };
    body();
    scope = outer;
  };
  const ignore = () => {};
  const skip = Object.assign(() => {}, { each: () => ignore });
  Object.assign(test, { each: eachOf(test), skip });
  Object.assign(describe, { each: eachOf(describe), skip });

  const beforeAll = (hook) => {
    let once;
    scope.hooks.push(() => (once ??= [hook()])[0]);
  };
  const beforeEach = (hook) => scope.hooks.push(hook);
  Object.assign(globalThis, { test, describe, expect, beforeAll, beforeEach });
  Object.assign(globalThis, { afterAll: ignore, afterEach: ignore, jest: { fn, spyOn } });
  evaluate();
  return tests;
}

export const assertionsMade = () => expect.getState().assertionCalls;
