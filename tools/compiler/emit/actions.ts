// Turns actions into operations.
import type * as t from '@babel/types';
import { givesNumber } from '../read/delays.ts';
import { delayOf, readActions, SAME_EVENT } from '../read/model.ts';
import type { Action, Node, Sending } from '../read/model.ts';
import { timersOf } from '../read/nodes.ts';
import { KEPT } from '../read/usage.ts';
import { assignment } from './assign.ts';
import { isUndefined, js, literal } from '../build.ts';
import type { Chart } from './chart.ts';
import { paramsOf } from './guards.ts';
import { step, type Deferred, type Operation, type Params } from './operation.ts';

/** Where an action stands. */
export interface ActionSite {
  node: Node;
  /** In a simple chart: the ids of the invoked children that are running there. */
  running?: Set<string>;
  /** Set during the node's entry: sends to children that it is about to start, by their id. */
  pending?: [slot: t.Expression, id: string][];
}

const deferred = (callee: string, ...args: t.Expression[]): Deferred => ({
  kind: 'deferred',
  callee,
  args,
});

export const cancelTimer = (timer: string): Operation => ({
  ...deferred('$cancel', js`$a`, literal(timer)),
  timer,
});

export const childCode = (chart: Chart, id: string): t.Expression =>
  js`$a.$children[${chart.childKey(id)}]`;

function effect(params: Params, codeWith: (params: t.Expression) => t.Expression): Operation {
  const code = codeWith(params.code);
  return { kind: 'effect', code, params, withParams: () => codeWith(js`$p`) };
}

/** One of XState's own actions, with the code for its params. */
class BuiltIn {
  constructor(
    readonly chart: Chart,
    readonly site: ActionSite,
    readonly params: t.Expression,
  ) {}

  operation(action: Exclude<Action, { kind: 'effect' }>): Operation {
    const { chart, params } = this;
    switch (action.kind) {
      case 'assign':
        return assignment(chart, action.assignment, params);
      case 'raise':
        return this.#raise(action);
      case 'cancel': {
        const own = this.#ownTimer(action.id);
        return own ? cancelTimer(own) : deferred('$cancel', js`$a`, this.#timerKey(action.id));
      }
      case 'send':
        return this.#send(action);
      case 'emit':
        return deferred('$emit', js`$a`, this.#event(action.event, true));
      case 'log': {
        // The value is worked out at once, even before `start`, as params are.
        const value = {
          code: this.#value(action.value),
          isComputed: typeof action.value === 'function',
        };
        const label = action.label ? [chart.values.write(action.label)] : [];
        return effect(value, (code) => js`$log($a, ${code}, ${label})`);
      }
      case 'dynamic': {
        chart.note({ context: [KEPT], event: [KEPT] });
        chart.needs.raised.add(undefined);
        const args = [chart.values.write(action.action), ...(isUndefined(params) ? [] : [params])];
        return { kind: 'dynamic', code: js`$perform($a, $e, ${args})` };
      }
    }
  }

  #value(value: unknown): t.Expression {
    return this.chart.resolve(value, { role: 'action', params: this.params }).code;
  }

  /** A fixed event takes no RAM if it is made anew each time, which it is unless `isKept`. */
  #event(event: unknown, isKept: boolean): t.Expression {
    const { values } = this.chart;
    if (typeof event === 'function') return this.#value(event);
    if (event !== SAME_EVENT) return isKept ? values.write(event) : values.writeAnew(event);
    this.chart.note({ context: [], event: [KEPT] });
    return js`$e`;
  }

  /** The key of the timer, if it is for one of the state's own `after`. */
  #ownTimer(id: unknown): string | false {
    const { node } = this.site;
    return timersOf(node).includes(id as string) && this.chart.timerKey(node, id as string);
  }

  /** A user's id, prefixed so that it is never the name of one of Espruino's object methods. */
  #timerKey(id: unknown): t.Expression {
    if (id === undefined) return js`$anyKey()`;
    return typeof id === 'string' ? literal('=' + id) : js`'=' + ${this.#value(id)}`;
  }

  /** The call that sets its timer, but for the target. `untimed` is for a delay that may give no number. */
  #timer(action: Sending, isKept: boolean, untimed: string): Deferred {
    const delay = delayOf(this.chart.machine, action.delay);
    const callee = givesNumber(this.chart.values.loaded, delay) ? '$later' : untimed;
    const own = !('to' in action) && this.#ownTimer(action.id);
    const event = own ? [] : [this.#event(action.event, isKept)];
    const key = own ? literal(own) : this.#timerKey(action.id);
    return deferred(callee, js`$a`, key, this.#value(delay), ...event);
  }

  #raise(action: Sending): Operation {
    const { chart } = this;
    const { sameEvents } = chart.needs;
    const given = (action.event as { type?: unknown }).type;
    const type = typeof given === 'string' ? given : undefined;
    if (action.delay === undefined)
      return chart.raising(type, js`$raise($a, ${this.#event(action.event, sameEvents)})`);
    const timer = this.#timer(action, sameEvents, '$raiseAfter');
    return timer.callee === '$later' ? timer : chart.raising(type, js`$raiseAfter(${timer.args})`);
  }

  #send(action: Sending & { to: string }): Operation {
    const { chart, site } = this;
    const { snapshots, keepsEvents } = chart.features;
    const { to } = action;
    const id = to.replace(/^#_/, '');
    const refuse = js`$noSuchChild(${to})`;
    let target = to === '#_internal' ? js`$a` : undefined;
    let slot: t.Expression | undefined;
    if (to === '#_parent') target = snapshots ? js`$a.$parent || ${refuse}` : js`$a.$parent`;
    if (!target && site.pending && site.node.invoke.some((invoke) => invoke.id === to)) {
      slot = chart.useScratch(`$t${site.pending.length}`);
      site.pending.push([js`${slot}[${action.delay === undefined ? 1 : 5}]`, id]);
      target = js`0`;
    }
    const running = !chart.tables.spawns && site.running;
    // As in XState, this is an error only if the transition is taken in this state.
    if (!target && running && !running.has(id)) return step(refuse);
    target ??= running ? childCode(chart, id) : js`${childCode(chart, id)} || ${refuse}`;
    if (action.delay === undefined)
      return { ...deferred('$send', target, this.#event(action.event, keepsEvents)), slot };
    const timer = this.#timer(action, keepsEvents, '$sendAfter');
    return { ...timer, args: [...timer.args, target], slot };
  }
}

export function runActions(chart: Chart, given: readonly unknown[], site: ActionSite): Operation[] {
  return readActions(chart.values.loaded, site.node, given).flatMap((action) => {
    const params = paramsOf(chart, action.params);
    if (action.kind === 'effect') {
      const options = { role: 'action', resultMatters: false } as const;
      return effect(params, (code) => chart.resolve(action.run, { ...options, params: code }).code);
    }
    const operation = new BuiltIn(chart, site, params.code).operation(action);
    return params.setUp ? [step(params.setUp), operation] : operation;
  });
}
