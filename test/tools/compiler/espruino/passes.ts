// Runs some of the passes by themselves.
import { generate } from '@babel/generator';
import { parse } from '@babel/parser';
import { Faults } from '../../../../tools/compiler/espruino/faults.ts';
import { Tree } from '../../../../tools/compiler/espruino/tree.ts';

export function after(code, ...steps) {
  const tree = new Tree(
    parse(code, { sourceType: 'module', sourceFilename: 'a.js' }),
    new Faults(),
  );
  tree.faults.gather(() => steps.forEach((step) => step(tree)));
  return tree.node;
}

export const rewrite = (code, ...steps) => generate(after(code, ...steps)).code;
