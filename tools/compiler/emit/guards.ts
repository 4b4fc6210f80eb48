import * as t from '@babel/types';
import type { StateValue } from 'xstate';
import type { Guard } from '../read/model.ts';
import { allOf, anyOf, js, sequence } from '../build.ts';
import type { Chart } from './chart.ts';
import type { Params } from './operation.ts';

const isEventField = (code: t.Expression): boolean =>
  t.isMemberExpression(code, { computed: false }) && t.isIdentifier(code.object, { name: '$e' });

/** Params are worked out once, before the implementation, which may then read them freely. */
export function paramsOf(chart: Chart, params: unknown): Params {
  const { code } = chart.resolve(params, { role: 'guard' });
  if (typeof params !== 'function') return { code, isComputed: false };
  if (isEventField(code)) return { code, isComputed: true };
  return { setUp: js`${chart.useScratch('$p')} = ${code}`, code: js`$p`, isComputed: true };
}

/** `isIn` gives the code for `stateIn`. */
export function guardCode(
  chart: Chart,
  guard: Guard,
  isIn: (value: StateValue) => t.Expression,
): t.Expression {
  switch (guard.kind) {
    case 'missing':
      throw new Error(`The check let the guard "${guard.name}" through.`);
    case 'in':
      return isIn(guard.value);
    case 'test': {
      const params = paramsOf(chart, guard.params);
      const { code } = chart.resolve(guard.run, { role: 'guard', params: params.code });
      return params.setUp ? sequence([params.setUp, code]) : code;
    }
    default: {
      const parts = guard.guards.map((part) => guardCode(chart, part, isIn));
      if (guard.kind === 'not') return js`!${parts[0]}`;
      return guard.kind === 'and' ? allOf(parts) : anyOf(parts);
    }
  }
}
