// Stately Studio's JSON as a machine's file. Both bundlers get it from here, as a module.
import didYouMean from 'didyoumean2';
import { getNodeValue, stripComments, type Node } from 'jsonc-parser';
import { STUDIO_MODULE } from '../../chart/studio/make.ts';
import { named, type ChartError, type Path } from '../../chart/studio/mistakes.ts';
import { printable } from '../../errors/printable.ts';
import { UserError } from '../../errors/user-error.ts';
import { INVISIBLE } from '../../text/decode.ts';
import { parseJson, type ParsedJson } from '../../text/json.ts';
import { nameOfFile } from './paths.ts';
import { Refused, refusing } from './refusals.ts';
import { readSource } from './source-file.ts';

export const isChartFile = (path: string): boolean => /\.json$/i.test(path);

const LONGEST_SLIP = 200;
const LOOKS_LIKE_CODE = /^\s*(import|export|const|createMachine|setup)\b/m;

function parse(path: string): ParsedJson {
  const [name, text] = [printable(nameOfFile(path)), readSource(path).replace(INVISIBLE, '')];
  if (!LOOKS_LIKE_CODE.test(stripComments(text))) return parseJson(text, name);
  throw new UserError(`${name} holds code. End its name in .ts, or export JSON from Studio.`);
}

/** JavaScript would keep the last of two keys, and take `__proto__` for no key at all. */
function checkKeys({ type, children = [] }: Node, json: ParsedJson): void {
  const seen = new Set<unknown>();
  for (const child of children) {
    const key: unknown = type === 'object' ? child.children![0].value : undefined;
    if (key === '__proto__') json.report.fail(child.offset, '"__proto__" cannot be a name.');
    else if (key !== undefined && seen.has(key))
      json.report.fail(child.offset, `${named(key)} is here twice. Keep one.`);
    seen.add(key);
    checkKeys(child, json);
  }
}

/** Every line stays where it was. */
export const chartModule = (path: string): string =>
  refusing(() => {
    const json = parse(path);
    checkKeys(json.root, json);
    json.report.conclude();
    const chart = stripComments(json.text, ' ');
    return `import { fromStudio } from '${STUDIO_MODULE}'; export default fromStudio(${chart});`;
  });

/** Where the key of the last step stands, or as far as the path can be followed. */
function offsetOf(node: Node, [step, ...rest]: Path, offset = node.offset): number {
  const child =
    node.type === 'object'
      ? node.children!.findLast(({ children }) => children![0].value === step)
      : node.children?.[step as number];
  if (!child) return offset;
  return offsetOf(node.type === 'object' ? child.children![1] : child, rest, child.offset);
}

function holderOf(chart: unknown, files: string[]): ParsedJson | undefined {
  const wanted = JSON.stringify(chart);
  for (const path of files.filter(isChartFile)) {
    try {
      const json = parse(path);
      if (JSON.stringify(getNodeValue(json.root)) === wanted) return json;
    } catch {
      // Not every file that a build looks at is there.
    }
  }
  return undefined;
}

/** Throws the mistakes with their lines, if one of `files` holds the chart. */
export function refuseChart(error: ChartError, files: string[]): never {
  const json = holderOf(error.chart, files);
  for (const { path, problem, slip } of json ? error.mistakes : []) {
    const meant = slip && didYouMean(slip[0].slice(0, LONGEST_SLIP), slip[1], { threshold: 0.5 });
    const hint = meant ? ` Did you mean ${named(meant)}?` : '';
    json!.report.fail(offsetOf(json!.root, path), problem + hint);
  }
  refusing(() => json?.report.conclude(), error.advice.join(' '));
  throw new Refused([{ problem: error.message, fix: '' }]);
}
