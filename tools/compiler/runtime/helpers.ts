// XState's `assertEvent`, `toPromise` and `waitFor`.
import type { ActorRef, ChartEvent, Snapshot, Subscription } from './actor.ts';

export function $xAssertEvent(event: ChartEvent, types: string | string[]): void {
  const answers = (type: string): boolean =>
    type === event.type ||
    type === '*' ||
    (type.endsWith('.*') && (event.type + '.').startsWith(type.slice(0, -1)));
  if (!([] as string[]).concat(types).some(answers)) {
    throw new Error('Expected event ' + event.type + ' to have type ' + (types as string));
  }
}

export const $xToPromise = (actor: ActorRef): Promise<unknown> =>
  new Promise((resolve, error) => {
    actor.subscribe!({ complete: () => resolve(actor.getSnapshot!().output), error });
  });

interface WaitOptions {
  timeout?: number;
  signal?: AbortSignal;
}

export const $xWaitFor = (
  actor: ActorRef,
  isReady: (snapshot: Snapshot) => boolean,
  { timeout = Infinity, signal }: WaitOptions = {},
): Promise<Snapshot> =>
  new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let subscription: Subscription | undefined = undefined;
    const end = (settle: (result: never) => void, result: unknown): void => {
      if (timer) clearTimeout(timer);
      timer = undefined;
      if (subscription) subscription.unsubscribe();
      if (signal) signal.removeEventListener('abort', abort);
      settle(result as never);
    };
    const abort = (): void => end(reject, signal!.reason);
    const first = actor.getSnapshot!();
    if (signal && signal.aborted) return abort();
    if (isReady(first)) return resolve(first);
    if (signal) signal.addEventListener('abort', abort);
    if (timeout < Infinity) {
      timer = setTimeout(() => {
        timer = undefined;
        end(reject, new Error('Timeout of ' + timeout + ' ms exceeded'));
      }, timeout);
    }
    subscription = actor.subscribe!({
      next: (snapshot) => void (isReady(snapshot) && end(resolve, snapshot)),
      error: (error) => end(reject, error),
      complete: () => end(reject, new Error('Actor terminated without satisfying predicate')),
    });
  });
