// The passes know none of the names that a chart is written with. They read what its nodes say.
import * as t from '@babel/types';
import { isKey } from '../espruino/babel.ts';

/** The variables in which a chart keeps its own tables and states. The others may hold the user's values. */
const OWN = /^\$(a|on|always|records|was|leaf|leaves|active|picked|(in|restore)[\d_]+)$/;
/** The user's code is given the system, and the variables that a chart keeps in its actor. */
const USERS = /^\$(system|own_)/;

const note = (node: t.Node, role: string): unknown =>
  (node.extra = { ...node.extra, [role]: true });

export const noteRoles = (program: t.Program, ownKeys: Set<string>): void =>
  t.traverse(program, (node, ancestors) => {
    if (!t.isIdentifier(node) || !node.name.startsWith('$')) return;
    const [{ name }, parent] = [node, ancestors.at(-1)];
    if (OWN.test(name) && !isKey(parent)) note(node, 'isChartsOwn');
    if (USERS.test(name)) note(node, 'isUsers');
    if (isKey(parent) && !ownKeys.has(name)) note(node, 'isRuntimes');
    if (name === '$invoke') note(node, 'onlyCalls');
    // Whatever its type, Espruino's own `Object.assign` is right for a context.
    if (name === '$c' || name === '$own_c') note(isKey(parent) ? parent!.node : node, 'isContext');
  });
