// Transitions that are picked in one microstep, and may want to leave the same state.
import type { ChartEvent, Handler } from './actor.ts';

/** States go by their numbers. The last two are unset if it leaves none. */
type Offer = [
  take: Handler,
  source: number,
  lastBelowSource: number,
  firstLeft: number,
  lastLeft: number,
  hasLost?: boolean,
];

/** Of two that conflict, the first wins, unless the second starts below it. */
export function $offer(offers: Offer[], offer: Offer): void {
  const beaten: Offer[] = [];
  for (const other of offers) {
    if (other[0] === offer[0]) return;
    if (!other[5] && offer[3] <= other[4] && other[3] <= offer[4]) {
      if (offer[1] > other[1] && offer[1] <= other[2]) beaten.push(other);
      else offer[5] = true;
    }
  }
  if (!offer[5]) for (const other of beaten) other[5] = true;
  offers.push(offer);
}

export function $runChosen(offers: Offer[], event: ChartEvent): void {
  for (let offer; (offer = offers.shift());) if (!offer[5]) offer[0](event);
}

export function $runAll(stages: Handler[], event: ChartEvent): void {
  while (stages.length) stages.shift()!(event);
}
