// A profile as text for a program's author, or as JSON.
import { printable } from '../../tools/errors/printable.ts';
import { PICO } from '../boards/pico.ts';
import { describeVariables } from '../pico/board/emulated.ts';
import type { Field } from '../pico/profile/contexts.ts';
import type { Spender } from '../pico/profile/costs.ts';
import type { ContextCost, EventCost, Profile } from '../pico/profile/index.ts';

const CAUSES = 3;
const LONGEST_LINE = 60;
/** The share that a cause must have of its event, and a nested field of its context, to be listed. */
const LARGE = 0.1;

const percent = (share: number): string => `${(100 * share).toFixed(1)} %`;

/** The first `numbers` columns are set to the right. */
function tabulate(headings: string[], numbers: number, body: string[][]): string[] {
  const rows = [headings, ...body].map((row) => row.map(printable));
  const widths = headings.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < numbers ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

const nameOf = ({ kind, name }: Spender): string =>
  ['function', 'file', 'other'].includes(kind) ? name : `${kind} ${name}`;

const causesOf = ({ functions, count, meanMs }: EventCost): string =>
  functions
    .filter(({ outerMs }) => outerMs / count >= LARGE * meanMs)
    .sort((a, b) => b.outerMs - a.outerMs)
    .slice(0, CAUSES)
    .map((it) => `${nameOf(it)} ${(it.outerMs / count).toFixed(1)}`)
    .join(', ');

/** A row for the event, and one for each transition that it led to. */
const eventRows = (event: EventCost): string[][] =>
  event.transitions.map(({ machine, state, event: type }, index) => [
    ...(index
      ? ['', '', '']
      : [event.worstMs.toFixed(1), event.meanMs.toFixed(1), `${event.count}`]),
    (index ? '└ ' : '') + machine,
    state || '(any)',
    type,
    index ? '' : causesOf(event),
  ]);

function contextRows({ machine, actors, variables, fields }: ContextCost, top: number): string[][] {
  const rowsOf = ({ name, variables: held, fields = [] }: Field, path: string): string[][] => [
    [held.toLocaleString('en'), '', `${path}.${name}`],
    ...fields
      .filter((it) => it.variables >= LARGE * variables)
      .flatMap((it) => rowsOf(it, `${path}.${name}`)),
  ];
  return [
    [
      variables.toLocaleString('en'),
      actors > 1 ? `${machine} (${actors} actors)` : machine,
      'context',
    ],
    ...fields.slice(0, top).flatMap((field) => rowsOf(field, 'context')),
  ];
}

export function describeProfile(profile: Profile, top: number): string {
  const { firmware, cycles, peak, load, events, functions, lines, contexts } = profile;
  const busyMs = functions.reduce((sum, { ownMs }) => sum + ownMs, 0);
  const section = <T>(title: string, all: T[], write: (shown: T[]) => string[]): string[] =>
    all.length
      ? [
          '',
          `${title} (${Math.min(top, all.length)} of ${all.length}):`,
          '',
          ...write(all.slice(0, top)),
        ]
      : [];
  const shorten = (text: string): string =>
    text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE - 1)}…` : text;
  const { during } = peak;
  return [
    `Espruino ${firmware}, emulated. Times are estimates, at ${cycles} cycles an instruction.`,
    '',
    `RAM        ${describeVariables(peak.variables, PICO)}`,
    `           at its peak ${during ? `in ${during.machine}, on ${during.event}` : 'outside any transition'}`,
    `Processor  busy for ${percent(load.mean)} of ${(load.ms / 1000).toFixed(1)} s, and ` +
      `${percent(load.worst)} of the busiest second`,
    ...(events.length ? [] : ['', 'No transition was taken. Add some moves to the scenario.']),
    ...section('The slowest events, each with the transitions that it led to', events, (shown) => [
      ...tabulate(
        ['worst ms', 'mean ms', 'times', 'machine', 'state', 'event', 'mean ms in'],
        3,
        shown.flatMap(eventRows),
      ),
      '',
      'Nothing else runs meanwhile, so a step that takes longer than its period makes the next one late.',
    ]),
    ...section('Where the time went, with and without what each called', functions, (shown) =>
      tabulate(
        ['share', 'total ms', 'own ms', 'name', 'at'],
        3,
        shown.map((it) => [
          percent(it.totalMs / busyMs),
          it.totalMs.toFixed(1),
          it.ownMs.toFixed(1),
          nameOf(it),
          [it.file, it.line].filter(Boolean).join(':'),
        ]),
      ),
    ),
    ...(profile.seesCallers
      ? []
      : [
          '',
          `Espruino ${firmware} does not show a function's callers. For totals, use 2v27 or later.`,
        ]),
    ...section('The slowest lines', lines, (shown) =>
      tabulate(
        ['share', 'ms', 'at', 'code'],
        2,
        shown.map(({ ms, file, line, text }) => [
          percent(ms / busyMs),
          ms.toFixed(1),
          `${file}:${line}`,
          shorten(text),
        ]),
      ),
    ),
    ...section('The contexts, each at its largest', contexts, (shown) =>
      tabulate(
        ['variables', 'machine', 'part'],
        1,
        shown.flatMap((it) => contextRows(it, top)),
      ),
    ),
  ].join('\n');
}

/** Digits beyond these would only be noise. */
export const profileAsJson = (profile: Profile): string =>
  JSON.stringify(profile, (_, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(3)) : value,
  );
