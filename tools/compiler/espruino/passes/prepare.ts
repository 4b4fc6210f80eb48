// Makes a tree the same to the passes, whether it was parsed or put together.
import * as t from '@babel/types';
import { copySharedNodes } from '../scopes.ts';
import type { Step } from '../tree.ts';

const isAnnotation = ({ value }: t.Comment): boolean => /[@#]__/.test(value);

export const prepare: Step = ({ file }) => {
  let count = 0;
  copySharedNodes(file);
  t.traverse(file, {
    enter(node) {
      // Passes ask whether a node was there from the start, and which of two came first.
      node.start = count++;
      node.leadingComments &&= node.leadingComments.filter(isAnnotation);
      node.innerComments = node.trailingComments = null;
      if (t.isIdentifier(node) && node.loc) node.loc = { ...node.loc, identifierName: node.name };
    },
    exit: (node) => void (node.end = count++),
  });
};
