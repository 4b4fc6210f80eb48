// The folder's README.md, which GitHub shows below its files.
import type { AnyStateMachine } from 'xstate';
import { machinesUnder, statesOf } from '../model.ts';
import { pictureName } from './seal.ts';
import { signatureOf } from './signature.ts';
import { statelyName } from './stately-file.ts';

export const INDEX_NAME = 'README.md';

const linkTo = ({ id }: AnyStateMachine): string => `[${id}](#${id.toLowerCase()})`;

const childrenOf = (machine: AnyStateMachine): AnyStateMachine[] =>
  Object.values(machine.implementations.actors).filter(
    (logic): logic is AnyStateMachine => 'root' in logic,
  );

const treeOf = (machine: AnyStateMachine, indent = ''): string[] => [
  `${indent}- ${linkTo(machine)}`,
  ...childrenOf(machine).flatMap((child) => treeOf(child, `${indent}  `)),
];

function sectionOf(machine: AnyStateMachine, all: AnyStateMachine[]): string {
  const parents = all.filter((other) => childrenOf(other).includes(machine));
  const relation = (verb: string, others: AnyStateMachine[]): string[] =>
    others.length ? [`${verb} ${others.map(linkTo).join(', ')}.`] : [];
  const notes = statesOf(machine.root)
    .filter(({ parent, description }) => parent && description)
    .map(({ path, description }) => `- \`${path.join('.')}\`: ${description}`);
  return [
    `## ${machine.id}`,
    machine.root.description,
    `![Statechart of ${machine.id}](${pictureName(machine)})`,
    notes.join('\n'),
    [
      ...relation('Run by', parents),
      ...relation('Runs', childrenOf(machine)),
      `For Stately Studio: [${statelyName(machine)}](${statelyName(machine)}).`,
    ].join(' '),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function indexPage(root: AnyStateMachine): string {
  const machines = machinesUnder(root);
  return `<!-- ${signatureOf(INDEX_NAME)} -->

# Statecharts

These ${machines.length} machines are the console's program. \`statecade charts\` draws them from their source, and
\`statecade sim\` shows the same pictures live.

An arrow reads \`event [guard] / actions\`. Numbered guards are tried in order. A transition that
stays in its state is a line inside that state's box.

To explore a machine in [Stately Studio](https://stately.ai/editor), paste its \`.js\` file into the
code import. The file has the chart with its names and descriptions, but not the code behind the
names, nor any value that is computed as the machine runs.

## Who runs whom

${treeOf(root).join('\n')}

${machines.map((machine) => sectionOf(machine, machines)).join('\n\n')}
`;
}
