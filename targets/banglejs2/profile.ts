// Profiles a run on the watch's emulator. That keeps no time, so work is counted in the bytes of the
// build that the interpreter reads.
import type { Mark } from '../../tools/compiler/emit/marks.ts';
import type { Build } from '../pico/build/storage.ts';
import { BuiltCode } from '../pico/profile/built-code.ts';
import { Contexts, merge } from '../pico/profile/contexts.ts';
import { RUNTIME, spenderOf, type Spender } from '../pico/profile/costs.ts';
import { Definitions } from '../pico/profile/definitions.ts';
import type { ContextCost, Profile } from '../pico/profile/index.ts';
import type { EmulatedBoard } from './board/emulator/board.ts';
import { factsOf, variablesOn, watchRam } from './board/emulator/ram.ts';

/** The inputs and timers that led to the same transitions. */
export interface EventWork {
  transitions: Mark[];
  count: number;
  meanBytes: number;
  worstBytes: number;
}

export interface FunctionWork extends Spender {
  /** In its own lines, whether they were run or skipped. */
  bytes: number;
}

export interface WorkProfile extends Pick<Profile, 'firmware' | 'peak' | 'contexts'> {
  bytes: number;
  events: EventWork[];
  functions: FunctionWork[];
}

const UNKNOWN = '(unknown)';

/** Where the firmware sees the flash. */
const FLASH_ADDRESS = 0x8000000;

function functionsIn(code: BuiltCode, reads: Float64Array): FunctionWork[] {
  const { sources = [], sourcesContent = [] } = code.build.map ?? {};
  const texts = new Map(sources.map((file, at) => [file, sourcesContent[at] ?? '']));
  const definitions = new Definitions(texts);
  function spenderAt(at: number): Spender {
    const [module, place] = [code.moduleAt(at), code.placeOf({ start: 0, at })];
    if (module) return { kind: 'module', name: module };
    if (!place) return RUNTIME;
    const found = definitions.at(place.file, place.line);
    if (found.length) return spenderOf(found);
    return { kind: 'file', name: 'charts and top level', file: place.file };
  }
  const functions = new Map<string, FunctionWork>();
  reads.forEach((bytes, at) => {
    if (!bytes) return;
    const spender = spenderAt(at);
    const key = JSON.stringify(spender);
    functions.set(key, { ...spender, bytes: bytes + (functions.get(key)?.bytes ?? 0) });
  });
  return [...functions.values()].sort((a, b) => b.bytes - a.bytes);
}

/** A machine goes by the file in which its chart's code starts. */
function noteContexts(
  board: EmulatedBoard,
  code: BuiltCode,
  largest: Map<string, ContextCost>,
): void {
  const all = new Contexts(variablesOn(board), code.build.map).read();
  for (const group of new Set(all.map((it) => it.group))) {
    const same = all.filter((it) => it.group === group);
    const [{ variables, fields = [] }] = merge(same);
    const starts = same[0].code.flatMap((address) => code.offsetOf(address - FLASH_ADDRESS) ?? []);
    const machine = starts.map((at) => code.placeOf({ start: at, at })?.file).find(Boolean);
    // Its code is not found in every state, so it is known again by its fields.
    const names = fields.map(({ name }) => name).toSorted();
    const owner = largest.get(names.join())?.machine ?? UNKNOWN;
    const key = machine && ![UNKNOWN, machine].includes(owner) ? machine : names.join();
    const before = largest.get(key);
    const cost = { actors: same.length, variables, fields };
    largest.set(key, {
      ...(before && before.variables >= variables ? before : cost),
      machine: machine ?? before?.machine ?? UNKNOWN,
    });
  }
}

/** Gives a function that tells the profile so far. */
export function countWork(board: EmulatedBoard, build: Build): () => WorkProfile {
  const { hardware } = board;
  const code = new BuiltCode(build);
  code.findIn([{ address: 0, bytes: hardware.flash }]);
  const reads = new Float64Array(code.text.length);
  const events = new Map<string, EventWork>();
  const contexts = new Map<string, ContextCost>();
  let turn = { bytes: 0, marks: [] as number[] };
  let during: Mark | undefined;

  const { peak } = watchRam(board, () => (during = build.marks?.[turn.marks.at(-1) ?? -1]));
  const sample = hardware.onRead!;
  hardware.onRead = (address) => {
    sample(address);
    const offset = code.offsetOf(address);
    if (offset === undefined) return;
    reads[offset]++;
    turn.bytes++;
  };
  board.messages.on('mark', (mark) => turn.marks.push(Number(mark)));
  board.atRest.push(() => {
    const { bytes, marks } = turn;
    turn = { bytes: 0, marks: [] };
    if (bytes) noteContexts(board, code, contexts);
    if (!marks.length) return;
    const transitions = marks.flatMap((mark) => build.marks?.[mark] ?? []);
    const event = events.get(marks.join()) ?? {
      transitions,
      count: 0,
      meanBytes: 0,
      worstBytes: 0,
    };
    event.meanBytes += (bytes - event.meanBytes) / ++event.count;
    event.worstBytes = Math.max(event.worstBytes, bytes);
    events.set(marks.join(), event);
  });

  return () => ({
    firmware: factsOf(board.emulator).version,
    peak: { ...peak, during },
    bytes: reads.reduce((sum, bytes) => sum + bytes, 0),
    events: [...events.values()].sort((a, b) => b.worstBytes - a.worstBytes),
    functions: functionsIn(code, reads),
    contexts: [...contexts.values()].sort((a, b) => b.variables - a.variables),
  });
}
