import type * as t from '@babel/types';
import { mayRead } from '../read/usage.ts';
import { js, member, property, sequence } from '../build.ts';
import type { Chart } from './chart.ts';
import type { Expression } from './inline.ts';
import type { Operation } from './operation.ts';

/** Changes the context in place where it can: copying one costs more than a whole transition. */
export function assignment(chart: Chart, given: object, params: t.Expression): Operation {
  const options = { role: 'assign', params } as const;
  const whole = typeof given === 'function' ? chart.resolve(given, options) : undefined;
  const fields = whole
    ? whole.fields
    : Object.entries(given).map(([key, value]): [string, Expression] => [
        key,
        chart.resolve(value, options),
      ]);
  const kind = whole?.spawns || fields?.some(([, { spawns }]) => spawns) ? 'child' : 'assign';
  const update = whole?.code ?? js`{ ${fields!.map(([key, { code }]) => property(key, code))} }`;
  if (chart.needs.copiedContext) return { kind, code: js`$c = Object.assign({}, $c, ${update})` };

  // Every field is worked out from the old context, so none may read one that is already written.
  const isIndependent = fields?.every(([, { context }], index) =>
    fields.slice(0, index).every(([earlier]) => !mayRead(context, earlier)),
  );
  if (!fields || !isIndependent) return { kind, code: js`Object.assign($c, ${update})` };
  const writes = fields.map(([key, { code }]) => js`${member(js`$c`, key)} = ${code}`);
  return { kind, code: sequence(writes) };
}
