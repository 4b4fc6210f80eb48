// What Studio writes for XState 4, in the words of XState 5.
import { isFields, listOf, type Fields } from './data.ts';

const ROOT_KEYS = ['predictableActionArguments', 'preserveActionOrder', 'schema', 'tsTypes'];

function hasOldKeys(state: unknown): boolean {
  if (!isFields(state)) return false;
  const transitions = [
    ...Object.values((state.on ?? {}) as Fields),
    ...Object.values((state.after ?? {}) as Fields),
    ...[state, ...listOf(state.invoke)].filter(isFields).flatMap((it) => [it.onDone, it.onError]),
    state.always,
  ].flat();
  return (
    transitions.some(
      (it) => isFields(it) && ('cond' in it || ('internal' in it && !('reenter' in it))),
    ) || Object.values(state.states ?? {}).some(hasOldKeys)
  );
}

/** A chart does not say which version it is for, but its spelling may. */
export const isVersion4 = (chart: Fields): boolean =>
  ROOT_KEYS.some((key) => key in chart) || hasOldKeys(chart);

/** There a transition leaves its state and enters it again, unless its target starts with a dot. */
export const reentersInVersion4 = ({ internal, target }: Fields): boolean =>
  !(internal ?? listOf(target as string).some((each) => each.startsWith('.')));

export const eventInVersion5 = (event: string): string =>
  event
    .replace(/^done\.invoke\./, 'xstate.done.actor.')
    .replace(/^error\.platform\./, 'xstate.error.actor.')
    .replace(/^done\.state\./, 'xstate.done.state.');
