// Builds many programs as one, runs that, and says how each compares with Node.
import { rmSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { espruino } from '../../../../tools/compiler/plugins.ts';
import { printedOn, printedOnNode, escaped } from '../espruino/run.ts';
import { project } from '../project.ts';
import { callOf, DRIVER, GLOBALS, ON_NODE, shownIn } from './driver.ts';
import { observe } from './observe.ts';
import { functionOf, type Program } from './program.ts';

/** Ways to run built code, by name. Each gives the lines that it printed. */
export type Runs = Record<string, (code: string) => Promise<string[]>>;

export interface Setting {
  runs: Runs;
  mangleProperties: boolean;
  unicode?: boolean;
}

export interface Outcome {
  program: Program;
  verdict: 'agreed' | 'differed' | 'refused';
  detail?: string;
}

export const ON_V8: Runs = { 'on V8': (code) => printedOnNode(ON_NODE + code) };

export const runsOn = (interpreter): Runs => ({
  tokenised: (code) => printedOn(interpreter, code),
  'as text': (code) => printedOn(interpreter, code, true),
});

const DECLARED = `declare function show(value: unknown): void;
declare function register(id: number, program: (...given: any[]) => void): void;`;

async function build(programs: Program[], { mangleProperties, unicode }: Setting): Promise<string> {
  const files = programs.map((it, id) => [
    `program${id}.${it.isTyped ? 'ts' : 'js'}`,
    `${it.isTyped ? DECLARED : ''}\nregister(${id}, ${functionOf(it)});\nexport {};`,
  ]);
  const entry = files.map(([name]) => `import './${name}';`).join('\n');
  const made = project({ 'main.js': entry, ...Object.fromEntries(files) });
  try {
    const [{ code }] = await made.build({}, [
      espruino({ mangleProperties, unicode, globals: GLOBALS }),
    ]);
    return code;
  } finally {
    rmSync(made.folder, { recursive: true });
  }
}

/** Only a fraction that is shown by itself can be inexact: see observe.ts. */
const isAlike = (ours, theirs): boolean =>
  ours === theirs || Math.abs(ours - theirs) < 1e-12 * Math.abs(theirs);

function differenceIn(program: Program, got: string[] = []): string | undefined {
  const wanted = observe(program)!.shown;
  for (let at = 0; at < Math.max(got.length, wanted.length); at++)
    if (!isAlike(got[at], wanted[at]))
      return `value ${at + 1} is ${got[at] ?? 'missing'}, and on Node ${wanted[at] ?? 'missing'}`;
}

/** A run that fails is tried again by halves, until the program that stops it is alone. */
async function differencesIn(run, code: string, programs: Program[], from = 0) {
  const calls = programs.map((it, at) => callOf(it, from + at)).join('');
  try {
    const shown = shownIn(await run(`${DRIVER}${code};${escaped(`${calls}print('END');`)}`));
    return programs.map((it, at) => differenceIn(it, shown[at]));
  } catch (error) {
    if (programs.length === 1) return [`the run failed: ${error.message.trim()}`];
    const half = programs.length >> 1;
    return [
      ...(await differencesIn(run, code, programs.slice(0, half), from)),
      ...(await differencesIn(run, code, programs.slice(half), from + half)),
    ];
  }
}

/** Sets aside the programs that a refusal names, or else builds by halves. */
async function afterRefusal(programs: Program[], setting: Setting, error): Promise<Outcome[]> {
  const message = stripVTControlCharacters(error.message);
  if (programs.length === 1) return [{ program: programs[0], verdict: 'refused', detail: message }];
  const faults = message.split(/\n(?=.*program\d+\.[jt]s)/);
  const refused = programs.flatMap((program, id): Outcome[] => {
    const detail = faults.find((it) => it.includes(`program${id}.`));
    return detail ? [{ program, verdict: 'refused', detail }] : [];
  });
  const rest = programs.filter((it) => !refused.some(({ program }) => program === it));
  const half = refused.length ? 0 : rest.length >> 1;
  return [
    ...refused,
    ...(await compare(rest.slice(0, half), setting)),
    ...(await compare(rest.slice(half), setting)),
  ];
}

export async function compare(programs: Program[], setting: Setting): Promise<Outcome[]> {
  if (!programs.length) return [];
  let code: string;
  try {
    code = await build(programs, setting);
  } catch (error) {
    return afterRefusal(programs, setting, error);
  }
  const details: (string | undefined)[] = [];
  for (const [name, run] of Object.entries(setting.runs))
    for (const [at, found] of (await differencesIn(run, code, programs)).entries())
      details[at] ??= found && `${name}, ${found}`;
  return programs.map((program, at) => ({
    program,
    verdict: details[at] ? 'differed' : 'agreed',
    detail: details[at],
  }));
}
