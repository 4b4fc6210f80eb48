// The running actors, as the page shows them.
import type { AnyActorRef, AnyEventObject, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { DOWN, LEFT, RIGHT, UP, type InputEvent } from '../../../drivers/events.ts';
import { transitionId } from '../../../tools/chart/model.ts';
import type { Control } from '../gestures.ts';
import {
  childrenOf,
  contextOf,
  isBackground,
  machineOf,
  runningUnder,
  snapshotOf,
} from '../../../tools/debugger/actor-tree.ts';
import type { ActorView } from './protocol.ts';
import type { Run } from './run.ts';

const JOYSTICK: [Control, InputEvent][] = [
  ['up', { type: 'stick.up', direction: UP, step: -1, repeat: false }],
  ['down', { type: 'stick.down', direction: DOWN, step: 1, repeat: false }],
  ['left', { type: 'stick.left', direction: LEFT, step: -1, repeat: false }],
  ['right', { type: 'stick.right', direction: RIGHT, step: 1, repeat: false }],
  ['press', { type: 'button.press' }],
  ['hold', { type: 'button.hold' }],
];

/** The actors that would take an event: this one, and those that it forwards the event to. */
function takersOf(actor: AnyActorRef, event: AnyEventObject): AnyActorRef[] {
  const machine = machineOf(actor);
  if (!machine || !snapshotOf(actor).can(event)) return [];
  const transitions: AnyTransitionDefinition[] = machine.getTransitionData(
    snapshotOf(actor),
    event,
  );
  const recipients = transitions
    .flatMap(({ actions }) => actions as (string | { type: string })[])
    .map((action) => (typeof action === 'string' ? action : action.type))
    .map((name) => (machine.implementations.actions[name] as { to?: unknown } | undefined)?.to);
  const children = childrenOf(actor).filter(({ id }) => recipients.includes(id));
  return [actor, ...children.flatMap((child) => takersOf(child, event))];
}

export function viewActors({ device, observer, failure }: Run): ActorView[] {
  if (failure !== undefined) return [];
  // Guards may read the save, so they need the hardware.
  const takers = device.run(() => JOYSTICK.map(([, event]) => takersOf(device.actor, event)));

  return runningUnder(device.actor).map((actor) => {
    const { id, state, taken } = observer.historyOf(actor);
    return {
      id,
      parent: actor._parent && observer.historyOf(actor._parent).id,
      machine: machineOf(actor)!.id,
      isBackground: isBackground(actor),
      state,
      context: contextOf(actor),
      active: snapshotOf(actor)._nodes.map((node: AnyStateNode) => node.id),
      taken: taken.map(transitionId),
      enabled: JOYSTICK.filter((_, index) => takers[index].includes(actor)).map(
        ([control, { type }]) => ({ event: type, control }),
      ),
      timers: observer.timersOf(actor),
    };
  });
}
