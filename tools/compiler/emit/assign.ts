import type { Chart } from './chart.ts';
import type { Expression } from './inline.ts';
import { member, property } from '../read/syntax.ts';
import { mayRead } from '../check/usage.ts';

/** Changes the context in place where it can: copying one costs more than a whole transition. */
export function assignCode(chart: Chart, assignment: object, params: string): string {
  const whole =
    typeof assignment === 'function' ? chart.resolve(assignment, { params }) : undefined;
  const fields = whole
    ? whole.fields
    : Object.entries(assignment).map(([key, value]): [string, Expression] => [
        key,
        chart.resolve(value, { params }),
      ]);
  const update =
    whole?.code ?? `{ ${fields!.map(([key, { code }]) => property(key, code)).join(', ')} }`;
  if (chart.needs.copiedContext) return `$c = Object.assign({}, $c, ${update})`;

  // Every field is worked out from the old context, so none may read one that is already written.
  const isIndependent = fields?.every(([, { context }], index) =>
    fields.slice(0, index).every(([earlier]) => !mayRead(context, earlier)),
  );
  if (!fields || !isIndependent) return `Object.assign($c, ${update})`;
  return (
    fields.map(([key, { code }]) => `${member('$c', key)} = ${code}`).join(', ') || 'undefined'
  );
}
