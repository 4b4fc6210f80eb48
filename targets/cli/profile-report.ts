// A profile as text for a program's author, or as JSON.
import { printable } from '../../tools/errors/printable.ts';
import type { WorkProfile } from '../banglejs2/profile.ts';
import { BANGLEJS2 } from '../boards/banglejs2.ts';
import type { Board } from '../boards/board.ts';
import { PICO } from '../boards/pico.ts';
import { describeVariables } from '../pico/board/emulated.ts';
import { count } from '../pico/build/storage.ts';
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

const causesOf = ({ functions, count: times, meanMs }: EventCost): string =>
  functions
    .filter(({ outerMs }) => outerMs / times >= LARGE * meanMs)
    .sort((a, b) => b.outerMs - a.outerMs)
    .slice(0, CAUSES)
    .map((it) => `${nameOf(it)} ${(it.outerMs / times).toFixed(1)}`)
    .join(', ');

/** A row for the event, and one for each transition that it led to. */
const eventRows = (
  event: Pick<EventCost, 'transitions' | 'count'>,
  costs: string[],
  ...rest: string[]
): string[][] =>
  event.transitions.map(({ machine, state, event: type }, index) => [
    ...(index ? ['', '', ''] : [...costs, `${event.count}`]),
    (index ? '└ ' : '') + machine,
    state || '(any)',
    type,
    ...rest.map((cell) => (index ? '' : cell)),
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

const sectionsUpTo =
  (top: number) =>
  <T>(title: string, all: T[], write: (shown: T[]) => string[]): string[] =>
    all.length
      ? [
          '',
          `${title} (${Math.min(top, all.length)} of ${all.length}):`,
          '',
          ...write(all.slice(0, top)),
        ]
      : [];

const ramLines = ({ variables, during }: Profile['peak'], board: Board): string[] => [
  `RAM        ${describeVariables(variables, board)}`,
  `           at its peak ${during ? `in ${during.machine}, on ${during.event}` : 'outside any transition'}`,
];

const ifNoEvents = ({ length }: unknown[]): string[] =>
  length ? [] : ['', 'No transition was taken. Add some moves to the scenario.'];

const contextLines = (contexts: ContextCost[], top: number): string[] =>
  sectionsUpTo(top)('The contexts, each at its largest', contexts, (shown) =>
    tabulate(
      ['variables', 'machine', 'part'],
      1,
      shown.flatMap((it) => contextRows(it, top)),
    ),
  );

const placeOf = ({ file, line }: Spender): string => [file, line].filter(Boolean).join(':');

function describeWork(profile: WorkProfile, top: number): string {
  const { firmware, peak, bytes, events, functions, contexts } = profile;
  const section = sectionsUpTo(top);
  return [
    `Espruino ${firmware}, on its emulator of the ${BANGLEJS2.name}, which cannot tell how long work takes.`,
    '',
    ...ramLines(peak, BANGLEJS2),
    `Work       ${count(bytes)} bytes of code read, without the work of built-ins such as drawing`,
    ...ifNoEvents(events),
    ...section(
      'The events that read most, each with the transitions that it led to',
      events,
      (shown) =>
        tabulate(
          ['most bytes', 'mean bytes', 'times', 'machine', 'state', 'event'],
          3,
          shown.flatMap((it) =>
            eventRows(it, [it.worstBytes, Math.round(it.meanBytes)].map(count)),
          ),
        ),
    ),
    ...section('Whose code was read, to run it or to skip it', functions, (shown) =>
      tabulate(
        ['share', 'bytes', 'name', 'at'],
        2,
        shown.map((it) => [percent(it.bytes / bytes), count(it.bytes), nameOf(it), placeOf(it)]),
      ),
    ),
    ...contextLines(contexts, top),
  ].join('\n');
}

export const describeProfile = (profile: Profile | WorkProfile, top: number): string =>
  'bytes' in profile ? describeWork(profile, top) : describeTimes(profile, top);

function describeTimes(profile: Profile, top: number): string {
  const { firmware, cycles, peak, load, events, functions, lines, contexts } = profile;
  const busyMs = functions.reduce((sum, { ownMs }) => sum + ownMs, 0);
  const section = sectionsUpTo(top);
  const shorten = (text: string): string =>
    text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE - 1)}…` : text;
  return [
    `Espruino ${firmware}, emulated. Times are estimates, at ${cycles} cycles an instruction.`,
    '',
    ...ramLines(peak, PICO),
    `Processor  busy for ${percent(load.mean)} of ${(load.ms / 1000).toFixed(1)} s, and ` +
      `${percent(load.worst)} of the busiest second`,
    ...ifNoEvents(events),
    ...section('The slowest events, each with the transitions that it led to', events, (shown) => [
      ...tabulate(
        ['worst ms', 'mean ms', 'times', 'machine', 'state', 'event', 'mean ms in'],
        3,
        shown.flatMap((it) =>
          eventRows(it, [it.worstMs.toFixed(1), it.meanMs.toFixed(1)], causesOf(it)),
        ),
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
          placeOf(it),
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
    ...contextLines(contexts, top),
  ].join('\n');
}

/** Digits beyond these would only be noise. */
export const profileAsJson = (profile: Profile | WorkProfile): string =>
  JSON.stringify(profile, (_, value: unknown) =>
    typeof value === 'number' ? Number(value.toFixed(3)) : value,
  );
