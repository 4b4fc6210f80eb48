import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import type { Plugin } from 'rollup';
import { icon } from '../../../../machines/icon.ts';
import { wrapped } from '../../../../machines/text.ts';
import { tune } from '../../../../machines/tune.ts';
import { inspect } from '../../../../tools/compiler/espruino/tree.ts';
import { nameOfFile } from '../../../../tools/compiler/locations/paths.ts';
import { linesOf } from '../../../../tools/compiler/locations/annotate.ts';
import type { Refusal } from '../../../../tools/compiler/locations/refusals.ts';
import { refuseUnreadable, unreadable } from '../../../../tools/compiler/locations/unreadable.ts';

const MACHINES = fileURLToPath(new URL('../../../../machines', import.meta.url));
const API = resolve(MACHINES, 'index.ts');
const TAGS = [
  { name: 'icon', file: resolve(MACHINES, 'icon.ts'), fold: icon },
  { name: 'tune', file: resolve(MACHINES, 'tune.ts'), fold: tune },
  { name: 'wrapped', file: resolve(MACHINES, 'text.ts'), fold: wrapped },
];

/** The text that a template gives, if its tag is one of ours. */
function foldTemplate(
  path: NodePath<t.TaggedTemplateExpression>,
  id: string,
): string | Refusal | undefined {
  const { tag, quasi } = path.node;
  const origin = t.isIdentifier(tag) ? path.scope.getBinding(tag.name)?.path : undefined;
  if (!origin?.isImportSpecifier()) return undefined;
  const source = (origin.parent as t.ImportDeclaration).source.value;
  const isFrom = (file: string): boolean =>
    source === 'statecade' || [file, API].includes(resolve(dirname(id), source));
  const known = TAGS.find(
    (it) => isFrom(it.file) && t.isIdentifier(origin.node.imported, { name: it.name }),
  );
  if (!known) return undefined;
  try {
    if (quasi.expressions.length) throw new Error('It cannot hold ${…}: write the text out.');
    const { cooked, raw } = quasi.quasis[0].value;
    return known.fold(Object.assign([cooked ?? raw], { raw: [raw] }));
  } catch (error) {
    return { problem: `${known.name}\`…\` fails.`, fix: (error as Error).message };
  }
}

/** Works out icon`…`, tune`…` and wrapped`…` now, so that only their results reach the board. */
export const foldTemplates = (): Plugin => ({
  name: 'fold-templates',
  transform(code, id) {
    if (!code.includes('`') || !TAGS.some(({ name }) => code.includes(name))) return null;
    const text = new MagicString(code);
    const refusals: Refusal[] = [];
    inspect(code, (tree) => {
      for (const path of tree.find(t.isTaggedTemplateExpression)) {
        const { start, end, loc } = path.node;
        const folded = foldTemplate(path, id);
        if (typeof folded === 'string') text.update(start!, end!, JSON.stringify(folded));
        else if (folded) {
          const line = linesOf(this.getCombinedSourcemap())(loc!.start) ?? loc!.start.line;
          refusals.push({ location: `${nameOfFile(id)}:${line}`, ...folded });
        }
      }
    });
    if (refusals.length) return unreadable(refusals);
    return text.hasChanged()
      ? { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) }
      : null;
  },
  buildEnd: refuseUnreadable,
});
