// One XState machine as one function, which sets up an actor and takes the initial transition.
import * as t from '@babel/types';
import { OnDevice } from '../read/load.ts';
import { isObject, isPlain, oddKeyOf } from '../read/state.ts';
import { TABLE_NAMES } from '../read/tables.ts';
import { id, js, json, property, statements } from '../build.ts';
import type { Chart } from './chart.ts';
import { withMethods } from './instances.ts';
import { SimpleChart } from './simple-chart.ts';
import { TreeChart } from './tree-chart.ts';
import { contextView, firstValueOf, noteStates } from './view.ts';

function initialContext(chart: Chart): t.Expression {
  const { values, needs } = chart;
  const context: unknown = chart.machine.config.context ?? {};
  if (typeof context === 'function') {
    const { code, fields } = chart.resolve(context, { role: 'context' });
    // Anything but a literal may be an object that belongs to someone else, such as the input.
    return fields ? code : js`Object.assign({}, ${code})`;
  }
  const sample = context instanceof OnDevice ? context.sample : context;
  if (!isObject(sample) || !isPlain(sample) || oddKeyOf(sample)) needs.copiedContext = true;
  // XState's actors all start from the one object, which shows if it is kept or changed.
  if (needs.copiedContext) return values.write(context);
  const isNamed = context instanceof OnDevice || values.names.of(context);
  return isNamed ? js`Object.assign({}, ${values.write(context)})` : values.writeAnew(context);
}

/** Sets `$c`. If the initial transition throws, XState shows the first state and context. */
function opening(chart: Chart): t.Statement[] {
  const { snapshots, resumes, refs } = chart.features;
  const context = initialContext(chart);
  if (!snapshots) return statements`$c = ${context};`;
  const value = json(firstValueOf(chart));
  const fresh = js`$a.$first = [${value}, {}], $c = ${context}, $a.$first[1] = ${contextView(chart)}`;
  const saved = refs
    ? js`$restore($a, $s)`
    : js`Object.assign({}, ${{ ...js`$s.context`, extra: { isContext: true } }})`;
  return resumes ? statements`if ($s) $c = ${saved}; else ${fresh};` : statements`${fresh};`;
}

/** What the runtime has to know of the chart, before the context can be made. */
function settings(chart: Chart): t.Statement[] {
  const lines = TABLE_NAMES.flatMap((name) => {
    const fields = [...chart.tables[name]].map(([key, value]) =>
      property('=' + key, chart.values.write(value)),
    );
    const table = t.memberExpression(js`$a`, id(`$${name}`));
    return fields.length ? js`${table} = { ${fields} }` : [];
  });
  if (chart.hearsErrors) lines.push(js`$a.$readsNames = true`);
  if (chart.limit) lines.push(js`$a.$limit = ${chart.limit}`);
  if (chart.isDynamic) lines.push(js`$a.$context = ($next) => ($c = $next || $c)`);
  // XState starts with the value of the initial states, but with only the root active.
  if (chart.isAskedState) lines.push(noteStates(firstValueOf(chart), [chart.machine.root]));
  return lines.map((line) => t.expressionStatement(line));
}

export function declareMachine(name: t.Identifier, chart: Chart): t.Statement[] {
  const assumptions = (): string => JSON.stringify([chart.needs, chart.needs.raised.size]);
  // Writing a chart shows what it needs, which changes how it must be written.
  for (;;) {
    const assumed = assumptions();
    const first = opening(chart);
    const table = chart.isSimple ? new SimpleChart(chart).writeTable(first) : undefined;
    const body = table ?? new (chart.isSimple ? SimpleChart : TreeChart)(chart).write(first);
    chart.isTable = !!table;
    if (assumptions() !== assumed) continue;
    const saved = chart.features.resumes ? [js`$s`] : [];
    const logic = (code: t.Statement[]): t.Expression => js`($a, $e, ${saved}) => { ${code}; }`;
    const names = ['$c', ...chart.scratch];
    if (chart.isShared) {
      const functions = body.filter((one) => t.isVariableDeclaration(one));
      const rest = body.slice(functions.length);
      return withMethods(name, logic([...settings(chart), ...rest]), functions, names);
    }
    // Espruino finds the first names soonest. With no call before the functions, none is hoisted.
    const variables = t.variableDeclaration(
      'let',
      names.map((one) => t.variableDeclarator(id(one))),
    );
    return statements`const ${name} = ${logic([variables, ...settings(chart), ...body])};`;
  }
}
