// A chart as Mermaid's state diagram, in the same words as its picture.
import type { AnyStateMachine } from 'xstate';
import {
  arrowsOf,
  flatten,
  stateOf,
  writeInStates,
  type Arrow,
  type Columns,
  type State,
} from '../diagram/model.ts';
import type { Line } from '../diagram/text.ts';
import { historyTargets, lineage, statesOf } from '../model.ts';
import { signatureOf } from './signature.ts';

const COLUMNS: Columns = { state: 40, label: 30 };

/** What Mermaid would take for its own syntax, for Markdown or for HTML. */
const SPECIAL = new RegExp(
  [
    /["#$%&*:;<>\\`{|}~]/,
    /(?<![a-z\d])_|_(?![a-z\d])/,
    // A list, a heading, a link or a fork.
    /^[-+=]|(?<=^\d+)[.)]|(?<=\])[([\]]|(?<=\[)\[|(?<=www)\.|@/,
    // "direction LR" counts anywhere in a line.
    /^\s|\s$|(?<=direction)\s|[\u2028\u2029]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

function textOf(line: Line): string {
  const text = line.map((word) => word.text).join(' ') || ' ';
  return text.replace(/\p{Cc}/gu, ' ').replace(SPECIAL, (sign) => `#${sign.charCodeAt(0)};`);
}

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** Mermaid's ids are global, and few names can be one. So names are only labels. */
type Ids = Map<string, string>;

function childLines({ kind, initial, children }: State, ids: Ids): string[] {
  const regions = kind === 'parallel' ? children.filter((it) => it.kind !== 'history') : [];
  return [
    ...children.flatMap((child) => [
      ...(regions.indexOf(child) > 0 ? ['--'] : []),
      ...stateLines(child, ids),
    ]),
    ...(initial ? [`[*] --> ${ids.get(initial)}`] : []),
  ];
}

function stateLines(state: State, ids: Ids): string[] {
  const id = ids.get(state.id)!;
  const heading = `state "${textOf(state.title)}" as ${id}`;
  const rows = state.rows.flatMap(({ lines }) => lines.map(textOf));
  if (!state.children.length) {
    const end = state.kind === 'final' ? [`${id} --> [*]`] : [];
    return [heading, ...rows.map((row) => `${id} : ${row}`), ...end];
  }
  // A state with children can have no text but its name.
  const note = rows.length ? [`note right of ${id} : ${rows.join('<br>')}`] : [];
  return [`${heading} {`, ...indented(childLines(state, ids)), '}', ...note];
}

export function mermaidFile(machine: AnyStateMachine, stem = machine.id): string {
  const root = stateOf(machine.root, COLUMNS);
  const ids: Ids = new Map(flatten(root).map(({ id }, at) => [id, `s${at}`]));
  const nodes = statesOf(machine.root);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const holds = (outer: string, inner: string): boolean =>
    lineage(byId.get(inner)!).some(({ id }) => id === outer);
  // Mermaid hides an arrow between a state and one inside it, or runs it through other states.
  const isInner = ({ source, target }: Arrow): boolean =>
    holds(source, target) || holds(target, source);
  const all = nodes.flatMap((node) => arrowsOf(node, COLUMNS));
  writeInStates(root, all.filter(isInner), COLUMNS);
  const arrows = all.filter((arrow) => !isInner(arrow));
  const defaults = nodes.flatMap((node) =>
    (node.type === 'history' ? historyTargets(node) : [])
      .filter(Boolean)
      .map(({ id }) => ({ source: node.id, target: id, lines: [] })),
  );
  // These come last and outside every state, since Mermaid moves a state to wherever it is named.
  const arrowLines = [...arrows, ...defaults].map(({ source, target, lines }) => {
    const label = lines.length ? ` : ${lines.map(textOf).join('<br>')}` : '';
    return `${ids.get(source)} --> ${ids.get(target)}${label}`;
  });
  const needsBox =
    root.kind !== 'compound' ||
    root.rows.length > 0 ||
    all.some(({ target }) => target === root.id);
  const lines = [...(needsBox ? stateLines : childLines)(root, ids), ...arrowLines];
  return ['stateDiagram-v2', ...indented(lines), `%% ${signatureOf(`${stem}.mmd`)}`, ''].join('\n');
}
