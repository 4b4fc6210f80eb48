// The passes know none of the names that a chart is written with. They read what its nodes say.
import * as t from '@babel/types';
import { isKey } from '../espruino/babel.ts';

/** The variables in which a chart keeps its own tables and states. The others may hold the user's values. */
const OWN = /^\$(a|on|always|records|was|leaf|leaves|active|picked|(in|restore)[\d_]+)$/;
/** The user's code is given the system, and the variables that a chart keeps in its actor. */
const USERS = /^\$(system|own_)/;

export const noteRoles = (program: t.Program): void =>
  t.traverse(program, (node, ancestors) => {
    if (!t.isIdentifier(node)) return;
    if (OWN.test(node.name) && !isKey(ancestors.at(-1)))
      node.extra = { ...node.extra, isChartsOwn: true };
    if (USERS.test(node.name)) node.extra = { ...node.extra, isUsers: true };
    if (node.name === '$invoke') node.extra = { ...node.extra, onlyCalls: true };
  });
