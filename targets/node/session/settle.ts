// Ends an actor by hand, as a step of the scenario.
import type { Run } from '../../../tools/debugger/run.ts';
import type { Timeline } from '../../../tools/debugger/timeline.ts';
import type { MockDevice } from '../mock-device.ts';
import { faults, rejectStep, resolveStep } from '../parts/faults.ts';
import { parseLine } from '../scenario/parse.ts';
import type { Settle } from './protocol.ts';

const OVER =
  'That actor ends by itself before an input could reach it. Step on, and settle its next start.';
const BUSY = 'Another actor of that name is running. Pick that one.';

export function settle<D extends MockDevice>(
  { actor: id, hasFailed, isNext, value }: Settle,
  timeline: Timeline<D>,
  act: (work: (run: Run<D>) => void) => void,
  tell: (text: string) => void,
): void {
  // What cannot be done must not cost a recorded future, so the history is asked first.
  const { history, settled } = timeline;
  const view = isNext ? history.endOf(id, settled) : settled.actors.find((it) => it.id === id);
  if (!view?.plain) return tell(OVER);
  const { kind, name, next } = view.plain;
  if (!hasFailed && kind !== 'promise' && (isNext || kind !== 'observable'))
    return tell(`${name} gives no result, so it can only be failed.`);
  if (isNext && settled.actors.some(({ plain }) => plain?.next === next)) return tell(BUSY);

  act((run) => {
    const { actor } = run.observer.roster.find(id) ?? {};
    if (!isNext && !actor) return tell(OVER);
    if (isNext && run.device.faults!.named(next).length) return tell(BUSY);
    const target = actor ? run.device.faults!.nameOf(actor) : next;
    const line = (hasFailed ? rejectStep : resolveStep)(target, value);
    run.input(parseLine(line, undefined, [faults])!);
    if (isNext) tell(`The next start of ${name} will ${hasFailed ? 'fail' : 'give that result'}.`);
  });
}
