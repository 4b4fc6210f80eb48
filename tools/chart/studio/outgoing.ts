// What goes to Studio.
import type { AnyStateMachine } from 'xstate';
import { isBlank, isData, isFields, listOf, type Fields } from './data.ts';
import { isSourceTag, usesIn, type Use } from './names.ts';
import { isWithin, States } from './targets.ts';
import { mapUses, type Visit } from './uses.ts';
import { reentersInVersion4 } from './version4.ts';

function exportedState(state: Fields, { name, kept }: Use, isRoot: boolean): Fields {
  const tags = listOf(state.tags);
  const needsTag = !isRoot && Object.keys(kept).length > 0 && !tags.some(isSourceTag);
  const context = isFields(state.context) && Object.entries(state.context);
  return {
    ...state,
    ...(isFields(state.initial) && { initial: state.initial.target }),
    ...(needsTag && { tags: [...tags, name] }),
    ...(context && { context: Object.fromEntries(context.filter(([, value]) => isData(value))) }),
  };
}

/** Stately's parser knows only XState 4's `internal`, whose default is the opposite of `reenter`'s. */
function exportedTransition(transition: Fields, path: string[], states: States): unknown {
  const source = path.reduce((state, key) => state.children.get(key)!, states.root);
  const targets = listOf(transition.target as string).filter(Boolean);
  const staysIn =
    targets.length > 0 && targets.every((it) => isWithin(states.find(it, source, []), source));
  const reenter = !!transition.reenter;
  const needsBoth = staysIn && (reenter || reentersInVersion4(transition));
  return needsBoth ? { ...transition, reenter, internal: !reenter } : transition;
}

/** The machine's config with names in the place of its code. */
export function configForStudio(machine: AnyStateMachine): Fields {
  const uses = usesIn(machine);
  let next = 0;
  const visit: Visit = (kind, value) => {
    const use = uses[next++];
    if (kind === 'state') return exportedState(value as Fields, use, next === 1);
    const { name } = use;
    if (!isFields(value)) return name;
    // Studio's JSON has only the name of a guard.
    if (kind === 'guard' && isData(value.params) && !isBlank(value.params))
      return `${name}(${JSON.stringify(value.params)})`;
    const field = kind === 'actor' ? 'input' : 'params';
    const named = kind === 'actor' ? { src: name, onSnapshot: undefined } : { type: name };
    return { ...value, ...named, [field]: isData(value[field]) ? value[field] : undefined };
  };
  const config = machine.config as Fields;
  const states = new States(config, []);
  return mapUses(config, visit, (transition, path) => exportedTransition(transition, path, states));
}
