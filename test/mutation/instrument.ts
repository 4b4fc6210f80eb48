// Puts all of Stryker's mutants into the text of machines/ at once, each behind a switch.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Instrumenter } from '@stryker-mutator/instrumenter';
import ts from 'typescript';
import { partAt } from './chart-parts.ts';

const SILENT = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };

export const machineFiles = () =>
  readdirSync('machines', { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `machines/${name.replaceAll('\\', '/')}`)
    .sort();

const parse = (text) => ts.createSourceFile('machine.ts', text, ts.ScriptTarget.Latest);

/** Stryker passes over all that is cast, such as a transition `as const`. Blanks keep the places. */
function withoutCasts(text) {
  const blank = (node) => {
    if (ts.isAsExpression(node)) {
      const [from, to] = [node.expression.end, node.end];
      text = text.slice(0, from) + text.slice(from, to).replace(/\S/g, ' ') + text.slice(to);
    }
    ts.forEachChild(node, blank);
  };
  blank(parse(text));
  return text;
}

/** Swaps Stryker's run-time helpers for two variables, `ACTIVE` and `COVER`, which are far quicker. */
const withSwitches = (text) =>
  text
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, '(ACTIVE === $1)')
    .replace(/stryCov_9fa48\(("[\d", ]+)\)/g, (_, ids) => `COVER?.(${ids.replaceAll('"', '')})`);

/** The mutants, and each file's text by its absolute path. */
export async function instrument() {
  const files = machineFiles().map((name) => ({
    name,
    content: withoutCasts(readFileSync(name, 'utf8')),
    mutate: true,
  }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const result = await new Instrumenter(SILENT).instrument(files, options);

  const parsed = new Map(files.map(({ name, content }) => [name, parse(content)]));
  const mutants = result.mutants.flatMap(({ id, fileName, location, replacement }) => {
    const { start, end } = location;
    const source = parsed.get(fileName);
    const { text } = source;
    const [first, last] = [start, end].map(
      ({ line, column }) => source.getLineStarts()[line] + column,
    );
    if (/description:\s*$/.test(text.slice(0, first))) return [];
    const brief = (code) => code.replace(/\s+/g, ' ').replace(/^(.{60}).{4,}/, '$1…');
    const place = `${fileName}:${start.line + 1}:${start.column + 1}`;
    const name = `${place}  ${brief(text.slice(first, last))}  ⇒  ${brief(replacement)}`;
    const key = `${name} ${last - first} ${replacement}`;
    const quote = /^['`](.{2,12}).*['`]$/s.exec(text.slice(first, last))?.[1];
    const part = partAt(source, first);
    return [{ id: +id, file: fileName, line: start.line + 1, name, key, part, quote }];
  });
  const sources = new Map(result.files.map((f) => [resolve(f.name), withSwitches(f.content)]));
  return { mutants, sources };
}
