import type { AnyStateMachine } from 'xstate';
import { configForStudio } from '../studio/outgoing.ts';
import { definitionOf } from './definition.ts';
import { signatureOf } from './signature.ts';

const COLUMNS = 100;

const keyOf = (key: string): string => (/^[a-z_]\w*$/i.test(key) ? key : JSON.stringify(key));

/** A JavaScript literal. `taken` is how much of its first line is already used. */
function literal(value: unknown, indent: string, taken: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const items = Object.entries(value).map(([key, item]) => {
    const label = isList ? '' : `${keyOf(key)}: `;
    return label + literal(item, inner, inner.length + label.length);
  });
  const [open, close] = isList ? '[]' : '{}';
  const padding = isList || !items.length ? '' : ' ';
  const line = open + padding + items.join(', ') + padding + close;
  if (!line.includes('\n') && taken + line.length < COLUMNS) return line;
  return `${open}\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}${close}`;
}

/** Code for Stately Studio's import, which reads one `createMachine` call and runs nothing. */
export const statelyFile = (machine: AnyStateMachine, stem = machine.id): string =>
  `// ${signatureOf(`${stem}.js`)}
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine(${literal(definitionOf({ config: configForStudio(machine) }), '', COLUMNS)});
`;
