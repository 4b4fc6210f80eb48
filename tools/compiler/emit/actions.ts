// Turns actions into operations.
import type * as t from '@babel/types';
import { givesNumber } from '../read/delays.ts';
import {
  delayOf,
  readActions,
  SAME_EVENT,
  type Action,
  type Node,
  type Sending,
} from '../read/model.ts';
import { timersOf } from '../read/nodes.ts';
import { KEPT } from '../read/usage.ts';
import { assignment } from './assign.ts';
import { isUndefined, js, literal } from './build.ts';
import type { Chart } from './chart.ts';
import { paramsOf, type Params } from './guards.ts';
import type { Deferred, Operation } from './operation.ts';

/** Where an action stands. */
export interface ActionSite {
  node: Node;
  /** False for an invoked child that is certainly not running there. */
  hasChild: (id: string) => boolean;
  /** Set during the node's entry: sends to children that it is about to start, by their id. */
  pending?: [slot: t.Expression, id: string][];
}

const valueCode = (chart: Chart, value: unknown, params: t.Expression): t.Expression =>
  chart.resolve(value, { role: 'action', params }).code;

/** A fixed event takes no RAM if it is made anew each time, which it is unless `isKept`. */
function eventCode(
  chart: Chart,
  event: unknown,
  params: t.Expression,
  isKept: boolean,
): t.Expression {
  if (typeof event === 'function') return valueCode(chart, event, params);
  if (event !== SAME_EVENT)
    return isKept ? chart.values.write(event) : chart.values.writeAnew(event);
  chart.note({ context: [], event: [KEPT] });
  return js`$e`;
}

const delayCode = (chart: Chart, delay: unknown, params: t.Expression): t.Expression =>
  valueCode(chart, delayOf(chart.machine, delay), params);

const isOwnTimer = (node: Node, id: unknown): id is string => timersOf(node).includes(id as string);

/** A user's id, prefixed so that it is never the name of one of Espruino's object methods. */
function timerKeyCode(chart: Chart, id: unknown, params: t.Expression): t.Expression {
  if (id === undefined) return js`$anyKey()`;
  return typeof id === 'string' ? literal('=' + id) : js`'=' + ${valueCode(chart, id, params)}`;
}

const isTimed = (chart: Chart, { delay }: Sending): boolean =>
  givesNumber(chart.values.loaded, delayOf(chart.machine, delay));

/** The arguments of `$later`, but for the target. */
function timerArguments(
  chart: Chart,
  action: Sending,
  params: t.Expression,
  isKept: boolean,
): t.Expression[] {
  const event = eventCode(chart, action.event, params, isKept);
  const key = timerKeyCode(chart, action.id, params);
  return [js`$a`, key, delayCode(chart, action.delay, params), event];
}

function raise(
  chart: Chart,
  action: Sending,
  params: t.Expression,
  { node }: ActionSite,
): Operation {
  const { sameEvents } = chart.needs;
  const given = (action.event as { type?: unknown }).type;
  const type = typeof given === 'string' ? given : undefined;
  if (action.delay === undefined) {
    const code = js`$raise($a, ${eventCode(chart, action.event, params, sameEvents)})`;
    return { kind: 'raise', code, type };
  }
  const args = isOwnTimer(node, action.id)
    ? [js`$a`, literal(chart.timerKey(node, action.id)), delayCode(chart, action.delay, params)]
    : timerArguments(chart, action, params, sameEvents);
  return isTimed(chart, action)
    ? { kind: 'deferred', callee: '$later', args }
    : { kind: 'raise', code: js`$raiseAfter(${args})`, type };
}

const deferred = (callee: string, argument: t.Expression): Deferred => ({
  kind: 'deferred',
  callee,
  args: [js`$a`, argument],
});

export const cancelTimer = (timer: string): Operation => ({
  ...deferred('$cancel', literal(timer)),
  timer,
});

export const childCode = (chart: Chart, id: string): t.Expression =>
  js`$a.$children[${chart.childKey(id)}]`;

function sendTo(
  chart: Chart,
  action: Sending & { to: string },
  params: t.Expression,
  site: ActionSite,
): Operation {
  const { to } = action;
  const id = to.replace(/^#_/, '');
  const refuse = js`$noSuchChild(${to})`;
  let target = to === '#_internal' ? js`$a` : undefined;
  let slot: t.Expression | undefined;
  if (to === '#_parent')
    target = chart.features.snapshots ? js`$a.$parent || ${refuse}` : js`$a.$parent`;
  if (!target && site.pending && site.node.invoke.some((invoke) => invoke.id === to)) {
    slot = chart.useScratch(`$t${site.pending.length}`);
    site.pending.push([js`${slot}[${action.delay === undefined ? 1 : 5}]`, id]);
    target = js`0`;
  }
  const isKnown = chart.isSimple && !chart.tables.spawns;
  // As in XState, this is an error only if the transition is taken in this state.
  if (!target && isKnown && !site.hasChild(id)) return { kind: 'step', code: refuse };
  target ??= isKnown ? childCode(chart, id) : js`${childCode(chart, id)} || ${refuse}`;
  const { keepsEvents } = chart.features;
  if (action.delay === undefined) {
    const event = eventCode(chart, action.event, params, keepsEvents);
    return { kind: 'deferred', callee: '$send', args: [target, event], slot };
  }
  const callee = isTimed(chart, action) ? '$later' : '$sendAfter';
  const args = [...timerArguments(chart, action, params, keepsEvents), target];
  return { kind: 'deferred', callee, args, slot };
}

function effect(params: Params, codeWith: (params: t.Expression) => t.Expression): Operation {
  return {
    kind: 'effect',
    code: codeWith(params.code),
    params,
    withParams: () => codeWith(js`$p`),
  };
}

function builtIn(
  chart: Chart,
  action: Exclude<Action, { kind: 'effect' }>,
  params: t.Expression,
  site: ActionSite,
): Operation {
  switch (action.kind) {
    case 'assign':
      return assignment(chart, action.assignment, params);
    case 'raise':
      return raise(chart, action, params, site);
    case 'cancel':
      if (isOwnTimer(site.node, action.id))
        return cancelTimer(chart.timerKey(site.node, action.id));
      return deferred('$cancel', timerKeyCode(chart, action.id, params));
    case 'send':
      return sendTo(chart, action, params, site);
    case 'emit':
      return deferred('$emit', eventCode(chart, action.event, params, true));
    case 'log': {
      // The value is worked out at once, even before `start`, as params are.
      const value = valueCode(chart, action.value, params);
      const isComputed = typeof action.value === 'function';
      const label = action.label ? [chart.values.write(action.label)] : [];
      return effect({ code: value, isComputed }, (code) => js`$log($a, ${code}, ${label})`);
    }
    case 'dynamic': {
      chart.note({ context: [KEPT], event: [KEPT] });
      const args = [chart.values.write(action.action), ...(isUndefined(params) ? [] : [params])];
      return { kind: 'dynamic', code: js`$perform($a, $e, ${args})` };
    }
  }
}

function operationsOf(chart: Chart, action: Action, site: ActionSite): Operation[] {
  const params = paramsOf(chart, action.params);
  if (action.kind === 'effect') {
    const options = { role: 'action', resultMatters: false } as const;
    return [effect(params, (code) => chart.resolve(action.run, { ...options, params: code }).code)];
  }
  const operation = builtIn(chart, action, params.code, site);
  return params.setUp ? [{ kind: 'step', code: params.setUp }, operation] : [operation];
}

export const runActions = (
  chart: Chart,
  references: readonly unknown[],
  site: ActionSite,
): Operation[] =>
  readActions(chart.values.loaded, site.node, references).flatMap((action) =>
    operationsOf(chart, action, site),
  );
