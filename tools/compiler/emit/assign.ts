import { member, property } from '../read/syntax.ts';
import { mayRead } from '../read/usage.ts';
import type { Chart } from './chart.ts';
import type { Expression } from './inline.ts';
import type { Operation } from './operation.ts';

/** Changes the context in place where it can: copying one costs more than a whole transition. */
export function assignment(chart: Chart, given: object, params: string): Operation {
  const options = { role: 'assign', params } as const;
  const whole = typeof given === 'function' ? chart.resolve(given, options) : undefined;
  const fields = whole
    ? whole.fields
    : Object.entries(given).map(([key, value]): [string, Expression] => [
        key,
        chart.resolve(value, options),
      ]);
  const kind = whole?.spawns || fields?.some(([, { spawns }]) => spawns) ? 'child' : 'assign';
  const update =
    whole?.code ?? `{ ${fields!.map(([key, { code }]) => property(key, code)).join(', ')} }`;
  if (chart.needs.copiedContext) return { kind, code: `$c = Object.assign({}, $c, ${update})` };

  // Every field is worked out from the old context, so none may read one that is already written.
  const isIndependent = fields?.every(([, { context }], index) =>
    fields.slice(0, index).every(([earlier]) => !mayRead(context, earlier)),
  );
  if (!fields || !isIndependent) return { kind, code: `Object.assign($c, ${update})` };
  const writes = fields.map(([key, { code }]) => `${member('$c', key)} = ${code}`);
  return { kind, code: writes.join(', ') || 'undefined' };
}
