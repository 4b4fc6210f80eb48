import type { ActorView, Command } from '../../node/session/protocol.ts';

/** `stick.*` in a chart stands for every event of the stick. */
const matches = (descriptor: string, event: string): boolean =>
  descriptor.endsWith('*') ? event.startsWith(descriptor.slice(0, -1)) : descriptor === event;

/** The command that makes this actor take an event of its chart now, if there is one. */
export function commandFor(actor: ActorView, descriptor: string): Command | undefined {
  const input = actor.enabled.find(({ event }) => matches(descriptor, event));
  if (input) return { type: 'tap', control: input.control };
  const timer = actor.timers.find(({ event }) => event === descriptor);
  return timer && { type: 'fireTimer', actor: actor.id, event: timer.event };
}
