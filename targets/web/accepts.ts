import type { ActorView } from '../node/session/protocol.ts';

/** Whether an active state has a transition for this event. `stick.*` stands for all of the stick's. */
export const accepts = (actor: ActorView | undefined, event: string): boolean =>
  !!actor?.accepts.some((one) =>
    one.endsWith('*') ? `${event}.`.startsWith(one.slice(0, -1)) : one === event,
  );
