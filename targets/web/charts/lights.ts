// Shows an actor's state on its drawing, by classes alone.
import type { ActorView, Command } from '../../node/session/protocol.ts';
import { commandFor } from './commands.ts';

const listIn = (element: Element, attribute: string): string[] =>
  (element.getAttribute(attribute) ?? '').split(' ').filter(Boolean);

/** An id is the state's, `#` and a number. A state's id may hold spaces, so they cannot split them. */
const transitionIds = (element: Element): string[] =>
  (element.getAttribute('data-transitions') ?? '').split(/(?<=#\d+) /);

function commandOf(transition: Element, actor: ActorView, events: string[]): Command | undefined {
  const source = transitionIds(transition)[0].replace(/#\d+$/, '');
  if (!actor.active.includes(source)) return undefined;
  return events.map((event) => commandFor(actor, event)).find(Boolean);
}

export function light(chart: Element, actor?: ActorView): void {
  for (const state of chart.querySelectorAll('[data-state]')) {
    state.classList.toggle(
      'active',
      !!actor?.active.includes(state.getAttribute('data-state') ?? ''),
    );
  }
  for (const transition of chart.querySelectorAll('[data-transitions]')) {
    const isTaken = transitionIds(transition).some((id) => actor?.taken.includes(id));
    const command = actor && commandOf(transition, actor, listIn(transition, 'data-events'));
    transition.classList.toggle('taken', isTaken);
    transition.classList.toggle('enabled', !!command);
  }
}

/** What a click asks for. Where a label lists several events, the one under the pointer wins. */
export function commandAt(target: Element, actor: ActorView): Command | undefined {
  const transition = target.closest('[data-transitions]');
  if (!transition) return undefined;
  const events = [...listIn(target, 'data-event'), ...listIn(transition, 'data-events')];
  return commandOf(transition, actor, events);
}
