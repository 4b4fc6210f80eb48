// XState's `fromCallback`, `fromPromise` and `fromTransition`.
import type { Actor, ChartEvent, Handler, Logic, Snapshot } from './actor.ts';
import { $escalate, $finish } from './ending.ts';
import { $onceStarted } from './lifecycle.ts';
import { $send } from './mailbox.ts';
import { $emit, $look, $report, $tell } from './observers.ts';
import { $refOf } from './ref.ts';

type Work<Result> = (args: object) => Result;

const $argumentsOf = (actor: Actor, own: object): object =>
  $USES.self || $HAS.SYSTEM || $USES.emit
    ? Object.assign(own, {
        ...($USES.self && { self: $refOf(actor) }),
        ...($HAS.SYSTEM && { system: actor.$system }),
        ...($USES.emit && { emit: (event: ChartEvent) => $emit(actor, event) }),
      })
    : own;

const $viewOf = (actor: Actor, own: Partial<Snapshot>): Snapshot =>
  Object.assign(
    { status: actor.$status || 'active', output: actor.$output, error: actor.$error },
    own,
  );

export const $xFromCallback =
  (callback: Work<Actor['$dispose']>): Logic =>
  (actor, init, saved) => {
    const { input } = $HAS.RESUMES ? saved || init : init;
    const listeners: Handler[] = [];
    actor.$state = (event) => listeners.forEach((listener) => listener(event));
    if ($HAS.SNAPSHOTS) actor.$view = () => $viewOf(actor, { input });
    $onceStarted(actor, () => {
      const own = {
        input,
        sendBack(event: ChartEvent) {
          if (actor.$parent && actor.$status !== 'stopped') $send(actor.$parent, event);
        },
        receive(listener: Handler) {
          if (!listeners.includes(listener)) listeners.push(listener);
        },
      };
      actor.$dispose = callback($argumentsOf(actor, own));
    });
  };

/** As much of an AbortSignal as work on a board can use. It is aborted when the actor is stopped. */
function $signalFor(actor: Actor): object {
  let listeners: Handler[] = [];
  const signal = {
    aborted: false,
    reason: undefined as Error | undefined,
    onabort: null as Handler | null,
    addEventListener(type: string, listener: Handler) {
      if (type === 'abort' && !listeners.includes(listener)) listeners.push(listener);
    },
    removeEventListener(_: string, listener: Handler) {
      listeners = listeners.filter((other) => other !== listener);
    },
    throwIfAborted() {
      if (signal.reason) throw signal.reason;
    },
  };
  actor.$dispose = () => {
    signal.aborted = true;
    signal.reason = new Error('This operation was aborted');
    signal.reason.name = 'AbortError';
    for (const listener of listeners.concat(signal.onabort || [])) {
      try {
        listener({ type: 'abort', target: signal });
      } catch (error) {
        $report(error);
      }
    }
  };
  return signal;
}

export const $xFromPromise =
  (work: Work<unknown>): Logic =>
  (actor, init, saved) => {
    const { input } = $HAS.RESUMES ? saved || init : init;
    // The outcome goes through the mailbox, as an event that nobody else can send.
    const outcome: ChartEvent = { type: '' };
    const settle = (failed: boolean) => (result: unknown) => {
      actor.$state = (event) => {
        if (event === outcome) (failed ? $escalate : $finish)(actor, result);
      };
      if (!actor.$status) $send(actor, outcome);
    };
    if ($HAS.SNAPSHOTS)
      actor.$view = () => $viewOf(actor, { input: actor.$status ? undefined : input });
    $onceStarted(actor, () => {
      if ($HAS.RESUMES && actor.$status) return;
      const own = { input, ...($USES.signal && { signal: $signalFor(actor) }) };
      Promise.resolve(work($argumentsOf(actor, own))).then(settle(false), settle(true));
    });
  };

export const $xFromTransition =
  (reduce: (context: unknown, event: ChartEvent, scope: object) => object, first: unknown): Logic =>
  (actor, init, saved) => {
    let context: unknown = first;
    if ($HAS.RESUMES && saved) context = saved.context;
    else if (typeof first === 'function') context = (first as Work<object>)({ input: init.input });
    const scope = $argumentsOf(actor, { id: actor.$id });
    actor.$state = (event) => {
      context = reduce(context, event, scope);
      if ($HAS.SNAPSHOTS) actor.$changes++;
    };
    // To XState's reducers, being stopped is one more event, and leaves them active.
    actor.$dispose = () => {
      actor.$state({ type: 'xstate.stop' });
      if ($HAS.SNAPSHOTS) $tell(actor, 'next', $look(actor, true));
    };
    if ($HAS.SNAPSHOTS) {
      actor.$view = () => $viewOf(actor, { status: 'active', context: context as object });
    }
  };
