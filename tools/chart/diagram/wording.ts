// How a chart words what XState knows: `event [guard] / actions`.
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { combinedGuardName } from '../combined-guard.ts';
import type { Word } from './text.ts';

const LONGEST_PARAMS = 24;

/** An action or a guard, in any of the forms that XState accepts. */
function nameOf(implementation: unknown): string {
  if (typeof implementation === 'string') return implementation;
  const { type, name, params } = implementation as Record<string, unknown>;
  const title = [type, name].find((text): text is string => typeof text === 'string' && !!text);
  const shortTitle = (title ?? 'inline').replace(/^xstate\./, '');
  // Computed params have no value until they run.
  if (params === undefined || typeof params === 'function') return shortTitle;
  const shown = JSON.stringify(params);
  return `${shortTitle}(${shown.length > LONGEST_PARAMS ? '…' : shown})`;
}

/** Empty for an `always` transition. */
export const eventOf = (transition: AnyTransitionDefinition): string =>
  transition.eventType as string;

/** XState's own events have long names that repeat the state's id. */
export function eventName(transition: AnyTransitionDefinition): string {
  const { source } = transition;
  const eventType = eventOf(transition);
  if (!eventType) return 'always';
  if ('delay' in transition) {
    const { delay } = transition;
    return typeof delay === 'number' ? `after ${delay} ms` : `after ${String(delay)}`;
  }
  if (eventType.startsWith('xstate.done.state.')) return 'done';
  const [, outcome, actor] =
    /^xstate\.(done|error|snapshot)\.(?:actor\.)?(.*)/.exec(eventType) ?? [];
  if (!outcome) return eventType;
  if (source.invoke.length <= 1 && source.type === 'atomic') return outcome;
  // XState makes up an id, such as `0.uploader`, for an actor that was given none.
  const { src } =
    source.invoke.find(({ id }, at) => id === actor && id === `${at}.${source.id}`) ?? {};
  return `${typeof src === 'string' && !src.startsWith('xstate.') ? src : actor} ${outcome}`;
}

const withCommas = (words: Word[]): Word[] =>
  words.map((word, i) => (i < words.length - 1 ? { ...word, text: `${word.text},` } : word));

/** The slash clings to the first action, so that no line ends in it. */
const actionWords = (actions: readonly unknown[]): Word[] =>
  withCommas(
    actions.map((action, i) => ({ text: (i ? '' : '/ ') + nameOf(action), role: 'action' })),
  );

export const eventWords = (transitions: AnyTransitionDefinition[]): Word[] =>
  withCommas(
    transitions.map((one) => ({ text: eventName(one), role: 'event', event: eventOf(one) })),
  );

/** What follows the event. Branches are numbered, since the first guard that holds wins. */
export function effectWords(transition: AnyTransitionDefinition): Word[] {
  const { source, guard, actions } = transition;
  const eventType = eventOf(transition);
  const branches = (eventType ? source.transitions.get(eventType) : source.always) ?? [];
  const order = branches.length > 1 ? branches.indexOf(transition) + 1 : 0;
  const isElse = !guard && order > 1;
  const name = guard && (combinedGuardName(guard) ?? nameOf(guard));
  const condition = name ? `[${order ? `${order}: ` : ''}${name}]` : isElse && '[else]';
  // A line may end after any part of a combined guard.
  const parts = condition ? condition.split(/(?<=,) /) : [];
  const guardWords = parts.map((text): Word => ({ text, role: 'guard' }));
  return [...guardWords, ...actionWords(actions)];
}

/** From the config, because the state node mixes in the actions that run its timers. */
const written = (actions: unknown): unknown[] => [actions ?? []].flat();

/** A state's entry actions, invoked actors and exit actions, a phrase each. */
export function behaviourOf(node: AnyStateNode): Word[][] {
  const phrase = (keyword: string, words: Word[]): Word[][] =>
    words.length ? [[{ text: keyword, role: 'keyword' }, ...words]] : [];
  const actors = node.invoke.map(({ src, id }): Word => {
    const isNamed = typeof src === 'string' && !src.startsWith('xstate.invoke.');
    return { text: isNamed ? src : id, role: 'actor' };
  });
  return [
    ...phrase('entry', actionWords(written(node.config.entry))),
    ...phrase('invoke', withCommas(actors)),
    ...phrase('exit', actionWords(written(node.config.exit))),
  ];
}

/** The first sentence, cut to `limit` characters. The whole text is in the state's tooltip. */
export function noteWords(description: string, limit: number): Word[] {
  const [sentence] = description.trim().split(/(?<=[.?!])\s/);
  const brief =
    sentence.length > limit ? sentence.slice(0, limit).replace(/\s*\S*$/, '…') : sentence;
  return brief.split(/\s+/).map((text) => ({ text, role: 'note' }));
}
