// The folder's README.md, which GitHub shows below its files.
import type { AnyStateMachine } from 'xstate';
import { childrenOf, statesOf } from '../model.ts';
import type { Stems } from './names.ts';
import { signatureOf } from './signature.ts';

export const INDEX_NAME = 'README.md';

const linkTo = (stem: string): string =>
  `[${stem}](#${encodeURIComponent(stem.toLowerCase().replaceAll(' ', '-'))})`;

/** A machine that runs copies of itself is listed once under itself. */
function treeOf(line: AnyStateMachine[], stems: Stems): string[] {
  const machine = line.at(-1)!;
  const children = line.indexOf(machine) < line.length - 1 ? [] : childrenOf(machine);
  return [
    `${'  '.repeat(line.length - 1)}- ${linkTo(stems.get(machine)!)}`,
    ...children.flatMap((child) => treeOf([...line, child], stems)),
  ];
}

function sectionOf(machine: AnyStateMachine, stems: Stems): string {
  const stem = stems.get(machine)!;
  const parents = [...stems.keys()].filter((other) => childrenOf(other).includes(machine));
  const relation = (verb: string, others: AnyStateMachine[]): string[] =>
    others.length
      ? [`${verb} ${others.map((other) => linkTo(stems.get(other)!)).join(', ')}.`]
      : [];
  const notes = statesOf(machine.root)
    .filter(({ parent, description }) => parent && description)
    .map(({ path, description }) => `- \`${path.join('.')}\`: ${description}`);
  return [
    `## ${stem}`,
    machine.root.description,
    `![Statechart of ${stem}](${encodeURIComponent(stem)}.svg)`,
    notes.join('\n'),
    [
      ...relation('Run by', parents),
      ...relation('Runs', childrenOf(machine)),
      `For Stately Studio: [${stem}.js](${encodeURIComponent(stem)}.js).`,
    ].join(' '),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function indexPage(root: AnyStateMachine, stems: Stems): string {
  const machines = [...stems.keys()];
  return `<!-- ${signatureOf(INDEX_NAME)} -->

# Statecharts

These ${machines.length} machines are the console's program. \`statecade charts\` draws them from their source, and
\`statecade sim\` shows the same pictures live.

An arrow reads \`event [guard] / actions\`. Numbered guards are tried in order. A transition that
stays in its state is a line inside that state's box.

To explore a machine in [Stately Studio](https://stately.ai/editor), paste its \`.js\` file into the
code import. The file has the chart with its names and descriptions, but not the code behind the
names, nor any value that is computed as the machine runs. What follows an \`@\` in a name says where
in the source its code is.

## Who runs whom

${treeOf([root], stems).join('\n')}

${machines.map((machine) => sectionOf(machine, stems)).join('\n\n')}
`;
}
