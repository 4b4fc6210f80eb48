import { parseExpression } from '@babel/parser';
import type { StateValue } from 'xstate';
import type { Guard } from '../read/model.ts';
import type { Chart } from './chart.ts';
import * as t from '@babel/types';

export interface Params {
  /** Code that must run first, if there is any. */
  setUp?: string;
  code: string;
  isComputed: boolean;
}

function isEventField(code: string): boolean {
  const node = parseExpression(code);
  return (
    t.isMemberExpression(node, { computed: false }) && t.isIdentifier(node.object, { name: '$e' })
  );
}

/** Params are worked out once, before the implementation, which may then read them freely. */
export function paramsOf(chart: Chart, params: unknown): Params {
  const { code } = chart.resolve(params, { role: 'guard' });
  if (typeof params !== 'function') return { code, isComputed: false };
  if (isEventField(code)) return { code, isComputed: true };
  return { setUp: `${chart.useScratch('$p')} = ${code}`, code: '$p', isComputed: true };
}

/** `isIn` gives the code for `stateIn`. */
export function guardCode(chart: Chart, guard: Guard, isIn: (value: StateValue) => string): string {
  switch (guard.kind) {
    case 'missing':
      throw new Error(`The check let the guard "${guard.name}" through.`);
    case 'in':
      return isIn(guard.value);
    case 'test': {
      const params = paramsOf(chart, guard.params);
      const { code } = chart.resolve(guard.run, { role: 'guard', params: params.code });
      return params.setUp ? `(${params.setUp}, ${code})` : code;
    }
    default: {
      const parts = guard.guards.map((part) => guardCode(chart, part, isIn));
      if (guard.kind === 'not') return `!${parts[0]}`;
      return `(${parts.join(guard.kind === 'and' ? ' && ' : ' || ') || guard.kind === 'and'})`;
    }
  }
}
