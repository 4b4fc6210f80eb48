// One XState machine as one function, which sets up an actor and takes the initial transition.
import { OnDevice } from '../read/load.ts';
import { isObject, isPlain, oddKeyOf } from '../read/state.ts';
import { property } from '../read/syntax.ts';
import { TABLE_NAMES } from '../read/tables.ts';
import { firstValueOf, noteFirstStates } from './asked-state.ts';
import type { Chart } from './chart.ts';
import { SimpleChart } from './simple-chart.ts';
import { TreeChart } from './tree-chart.ts';
import { contextView } from './view.ts';

function initialContext(chart: Chart): string {
  const { values, needs } = chart;
  const context: unknown = chart.machine.config.context ?? {};
  if (typeof context === 'function') {
    const { code, fields } = chart.resolve(context, { role: 'context' });
    // Anything but a literal may be an object that belongs to someone else, such as the input.
    return fields ? code : `Object.assign({}, ${code})`;
  }
  const sample = context instanceof OnDevice ? context.sample : context;
  if (!isObject(sample) || !isPlain(sample) || oddKeyOf(sample)) needs.copiedContext = true;
  // XState's actors all start from the one object, which shows if it is kept or changed.
  if (needs.copiedContext) return values.write(context);
  const isNamed = context instanceof OnDevice || values.names.of(context);
  return isNamed ? `Object.assign({}, ${values.write(context)})` : values.writeAnew(context);
}

/** Sets `$c`. If the initial transition throws, XState shows the first state and context. */
function opening(chart: Chart): string {
  const { snapshots, resumes, refs } = chart.features;
  const context = initialContext(chart);
  if (!snapshots) return `$c = ${context};\n`;
  const value = JSON.stringify(firstValueOf(chart));
  const fresh = `$a.$first = [${value}, {}], $c = ${context}, $a.$first[1] = ${contextView(chart)};\n`;
  const saved = refs ? '$restore($a, $s)' : 'Object.assign({}, $s.context)';
  return resumes ? `if ($s) $c = ${saved};\nelse ${fresh}` : fresh;
}

/** What the runtime has to know of the chart, before the context can be made. */
function settings(chart: Chart): string[] {
  const lines = TABLE_NAMES.flatMap((name) => {
    const fields = [...chart.tables[name]].map(([key, value]) =>
      property('=' + key, chart.values.write(value)),
    );
    return fields.length ? `$a.$${name} = { ${fields.join(', ')} };\n` : [];
  });
  if (chart.hearsErrors) lines.push('$a.$readsNames = true;\n');
  if (chart.limit) lines.push(`$a.$limit = ${chart.limit};\n`);
  if (chart.isDynamic) lines.push('$a.$context = ($next) => ($c = $next || $c);\n');
  if (chart.isAskedState) lines.push(`${noteFirstStates(chart)};\n`);
  return lines;
}

export function machineCode(chart: Chart): string {
  const assumptions = (): string => JSON.stringify([chart.needs, chart.needs.raised.size]);
  // Writing a chart shows what it needs, which changes how it must be written.
  for (;;) {
    const assumed = assumptions();
    const first = opening(chart);
    const body = new (chart.isSimple ? SimpleChart : TreeChart)(chart).write(first);
    if (assumptions() !== assumed) continue;
    // Espruino finds the first names soonest. With no call before the functions, none is hoisted.
    const variables = `let ${['$c', ...chart.scratch].join(', ')};\n`;
    return `($a, $e${chart.features.resumes ? ', $s' : ''}) => {\n${variables}${settings(chart).join('')}${body}}`;
  }
}
