// A machine from Studio's JSON, and the code that is given with it.
import type { AnyStateMachine } from 'xstate';
import type { Xstate } from './built-in.ts';
import { isFields, type Fields } from './data.ts';
import { Implementations, TABLES, type Sources } from './implementations.ts';
import { GIVE_CODE, isEssential, mistakeOf, noteLacks, standInFor, type Lack } from './lacks.ts';
import { ChartError, named, type Mistake } from './mistakes.ts';
import { ChartReader } from './read.ts';

export const STUDIO_MODULE = 'statecade/studio';

const NO_CHART =
  'This is not a machine from Stately Studio: it has no "states". Export the machine as JSON from its Code panel.';
const KEYS = ['context', ...TABLES];

function sourcesOf(given: unknown[]): Sources {
  const isMachine = isFields(given[0]) && 'root' in given[0];
  const [code = {}, ...rest] = given.slice(isMachine ? 1 : 0);
  // An import of the wrong name must not pass for a chart with no code.
  const isSound = isFields(code) && !rest.length && !given.includes(undefined);
  const stray = isSound && Object.keys(code).find((key) => !KEYS.includes(key));
  if (isSound && !stray) return { ...code, machine: (isMachine ? given[0] : undefined) as never };
  throw new TypeError(
    `After the chart, fromStudio() takes a machine, { ${KEYS.join(', ')} }, or both${stray ? `, and not ${named(stray)}` : ''}.`,
  );
}

const firstOfEach = (lacks: Lack[]): Lack[] =>
  [...new Map(lacks.toReversed().map((it) => [`${it.kind} ${it.name}`, it])).values()].reverse();

/** A chart with no code gets stand-ins, to be drawn and simulated with, unless it is `forBoard`. */
export function makeMachine(
  chart: unknown,
  given: unknown[],
  api: Xstate,
  forBoard = false,
): AnyStateMachine {
  if (!isFields(chart) || !['states', 'on', 'initial', 'invoke'].some((key) => key in chart))
    throw new ChartError(chart, [{ path: [], problem: NO_CHART }]);
  const mistakes: Mistake[] = [];
  const code = new Implementations(sourcesOf(given), api, mistakes);
  const config = new ChartReader(chart, code, mistakes).read();
  const lacks = firstOfEach(code.lacks);
  for (const lack of lacks) {
    const { kind, name } = lack;
    if (given.length) mistakes.push(mistakeOf(lack, kind === 'value' ? [] : code.known(kind)));
    else if (forBoard) mistakes.push(...(isEssential(lack) ? [mistakeOf(lack)] : []));
    else if (kind !== 'value' && kind !== 'action')
      (code.tables[`${kind}s`] as Fields)[name] = standInFor(lack, api);
  }
  const needsCode = forBoard && !given.length && lacks.some(isEssential);
  if (mistakes.length) throw new ChartError(chart, mistakes, needsCode ? [GIVE_CODE] : []);
  const machine = api.createMachine(config, code.tables as never) as AnyStateMachine;
  noteLacks(machine, lacks);
  return machine;
}
