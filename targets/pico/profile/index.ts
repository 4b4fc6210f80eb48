// Profiles a run on the emulated firmware. docs/emulator.md describes the result.
import type { Mark } from '../../../tools/compiler/emit/marks.ts';
import { nameOfFile } from '../../../tools/compiler/locations/paths.ts';
import { DEFAULT_CYCLES } from '../board/firmware/board.ts';
import type { FirmwareDevice } from '../board/firmware/device.ts';
import { Profiler } from '../board/firmware/profiler.ts';
import { findVariables, Variables } from '../board/firmware/variables.ts';
import type { Build } from '../build/storage.ts';
import { BuiltCode } from './built-code.ts';
import { Contexts, type Field } from './contexts.ts';
import { Attribution, type Costs } from './costs.ts';
import { findLexers, Lexers } from './lexer.ts';
import { Recorder } from './recorder.ts';

/** The turns of the event loop that took the same transitions. Its costs are those of them all. */
export interface EventCost extends Costs {
  transitions: Mark[];
  count: number;
  meanMs: number;
  worstMs: number;
}

/** The contexts of a machine's actors, when together they were largest. */
export interface ContextCost {
  machine: string;
  actors: number;
  variables: number;
  fields: Field[];
}

export interface Profile extends Costs {
  firmware: string;
  cycles: number;
  /** Without that, only the innermost function of each sample is known. */
  seesCallers: boolean;
  peak: { variables: number; during?: Mark };
  load: Profiler['load'];
  events: EventCost[];
  contexts: ContextCost[];
}

/** Gives a function that tells the profile so far. `ownFiles` are the paths of the user's sources. */
export function startProfile(
  device: FirmwareDevice,
  build: Build,
  ownFiles: string[],
): () => Profile {
  const { board, options } = device;
  const variablesAt = findVariables(options);
  const variables = new Variables(board.ram, variablesAt);
  const layout = findLexers(options.image, variablesAt);
  const code = new BuiltCode(build);
  const lexers = new Lexers(board.ram, variables, layout);
  const recorder = new Recorder(board, code, lexers, new Contexts(variables, build.map));
  const profiler = new Profiler(device, variablesAt, recorder);
  const marks = build.marks ?? [];

  return () => {
    const seen = [...recorder.marks.values()];
    const attribution = new Attribution(code, seen, ownFiles.map(nameOfFile));
    const events = [...profiler.work.values()].map((work) => ({
      transitions: work.marks.map((mark) => marks[mark]),
      count: work.count,
      meanMs: work.totalMs / work.count,
      worstMs: work.worstMs,
      ...attribution.costsOf(recorder.samples.get(work)!.values()),
    }));
    const contexts = new Map<string, ContextCost>();
    for (const [group, { starts, ...cost }] of recorder.largest) {
      const machines = seen.filter(({ start }) => starts.has(start)).map((it) => it.machine);
      const machine = [...new Set(machines)].join(' or ');
      const key = machine || group;
      if (cost.variables > (contexts.get(key)?.variables ?? 0))
        contexts.set(key, { machine: machine || '(took no event)', ...cost });
    }
    return {
      firmware: options.image.version,
      cycles: options.cycles ?? DEFAULT_CYCLES,
      seesCallers: layout.callerAt !== undefined,
      peak: { variables: profiler.peak.variables, during: marks[profiler.peak.marks.at(-1) ?? -1] },
      load: profiler.load,
      events: events.sort((a, b) => b.worstMs - a.worstMs),
      ...attribution.costsOf([...recorder.samples.values()].flatMap((it) => [...it.values()])),
      contexts: [...contexts.values()].sort((a, b) => b.variables - a.variables),
    };
  };
}
