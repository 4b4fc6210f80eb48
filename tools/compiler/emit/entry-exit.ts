// What happens as one state is entered or left.
import { readInvocations, type Invocation, type Node } from '../read/model.ts';
import type { Entry } from '../read/routes.ts';
import { childCode, runActions, type ActionSite } from './actions.ts';
import { js, json, literal, property } from '../build.ts';
import type { Chart } from './chart.ts';
import { hasKind, step, type Operation } from './operation.ts';

function invoke(
  chart: Chart,
  { id, src, logic, input, systemId, syncSnapshot }: Invocation,
): Operation {
  const { features, needs, values } = chart;
  const persists = features.uses.has('getPersistedSnapshot');
  const options = {
    input: input !== undefined && chart.resolve(input, { role: 'mapper' }).code,
    id: (features.refs || needs.eventNames) && literal(id),
    src: persists && literal(src),
    systemId: systemId && literal(systemId),
    syncSnapshot: (syncSnapshot || persists) && literal(syncSnapshot),
  };
  const fields = Object.entries(options).flatMap(([key, code]) =>
    code ? property(key, code) : [],
  );
  return {
    kind: 'child',
    code: js`$invoke($a, ${chart.childKey(id)}, ${values.write(logic)}, { ${fields} })`,
  };
}

/** `running` is kept up to date. */
export function enterState(chart: Chart, entry: Entry, running?: Set<string>): Operation[] {
  const { node, byDefault } = entry;
  const site: ActionSite = { node, running, pending: [] };
  const operations = runActions(chart, node.entry, site);
  for (const invocation of readInvocations(node)) {
    operations.push(invoke(chart, invocation));
    running?.add(invocation.id);
  }
  if (byDefault) operations.push(...runActions(chart, node.initial.actions, site));
  for (const [slot, id] of site.pending!) {
    operations.push({ kind: 'child', code: js`${slot} = ${childCode(chart, id)}` });
  }
  if (!node.invoke.length || !hasKind(operations, 'dynamic')) return operations;
  const ids = json(node.invoke.map(({ id }) => id));
  return [step(js`$willInvoke($a, ${ids})`), ...operations, step(js`$didInvoke($a)`)];
}

export function exitState(chart: Chart, node: Node, running?: Set<string>): Operation[] {
  const operations = runActions(chart, node.exit, { node, running });
  for (const { id } of node.invoke) {
    operations.push({ kind: 'child', code: js`$release($a, ${chart.childKey(id)})` });
    running?.delete(id);
  }
  return operations;
}

/** A state's exit as the machine ends, which stops all timers and children anyway. */
export const lastExit = (chart: Chart, node: Node, running?: Set<string>): Operation[] =>
  runActions(chart, node.exit, { node, running }).filter(
    (it) => it.kind !== 'deferred' || !it.timer,
  );
