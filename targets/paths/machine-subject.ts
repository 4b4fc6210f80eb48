// Any machine, as the explorer sees it. Its moves are the events of its chart, and its input pins.
import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode, InspectionEvent } from 'xstate';
import { machinesUnder, statesOf } from '../../tools/chart/model.ts';
import {
  LONGEST_WAIT_MS,
  type Move,
  type Random,
  type Subject,
} from '../../tools/explorer/subject.ts';
import { machineIn } from '../node/program/machine.ts';
import type { Program } from '../node/program/program.ts';
import {
  MachineOnNode,
  machineStartOf,
  performOnMachine,
  shown,
  type MachineTarget,
} from '../node/scenario/machine-perform.ts';
import { parseMachineLine, type MachineStep } from '../node/scenario/machine-steps.ts';
import type { Replica, Watched } from './compare.ts';
import type { Samples } from './samples.ts';

const ANALOG_LEVELS = [0, 0.25, 0.5, 0.75, 1];
/** Takes the place of a wildcard's star. */
const OTHER = 'anyOther';

export const isMadeUp = (type: string): boolean => type.endsWith(OTHER);

/** Parsed each time, since a machine may change an event or its input. */
const stepOf = (line: string): MachineStep => parseMachineLine(line)!;

export const startOf = (preamble: string[]): ReturnType<typeof machineStartOf> =>
  machineStartOf(preamble.map(stepOf));

const descriptorsOf = (state: AnyStateNode): string[] =>
  [...state.transitions.keys()].filter((type) => !type.startsWith('xstate.'));

/** For each state, the types of event that it takes. A wildcard may pass them on to a child. */
function eventsByState(machine: AnyStateMachine, sampled: string[]): Map<string, string[]> {
  const all = machinesUnder(machine).flatMap(({ root }) => statesOf(root).flatMap(descriptorsOf));
  const known = [...new Set([...all, ...sampled])].map((type) => type.replace(/\*$/, OTHER));
  const typesFor = (descriptor: string): string[] =>
    descriptor.endsWith('*')
      ? known.filter((type) => type.startsWith(descriptor.slice(0, -1)))
      : [descriptor];
  return new Map(
    statesOf(machine.root).map((state) => [state.id, descriptorsOf(state).flatMap(typesFor)]),
  );
}

export class MachineReplica<T extends MachineTarget> implements Replica {
  constructor(readonly target: T) {}

  powerOn(): void {
    this.target.powerOn();
  }

  do(step: string): void {
    performOnMachine(this.target, stepOf(step));
  }

  observe(): Record<string, unknown> {
    return { ...shown(this.target) };
  }
}

interface Shared {
  program: Program;
  samples: Samples;
  events: Map<string, string[]>;
}

class MachineSystem extends MachineReplica<MachineOnNode> implements Watched {
  readonly clock = this.target.clock;

  constructor(
    private readonly shared: Shared,
    preamble: string[],
    inspect: (event: InspectionEvent) => void,
  ) {
    const { program, samples } = shared;
    const { seed, input } = startOf(preamble);
    super(new MachineOnNode({ program, seed, inspect, input: samples.watched(undefined, input) }));
  }

  override powerOn(): void {
    this.shared.samples.listening(() => super.powerOn());
  }

  override do(line: string): void {
    const { samples } = this.shared;
    const step = stepOf(line);
    if (step.type === 'send') step.event = samples.watched(step.event.type, step.event);
    samples.listening(() => performOnMachine(this.target, step));
  }

  glance(): number | undefined {
    const { nextDue, now } = this.clock;
    return nextDue === Infinity ? undefined : Math.ceil(nextDue - now());
  }

  moves(random?: Random): Move[] {
    const { samples, events } = this.shared;
    const snapshot = this.target.actor.getSnapshot() as AnyMachineSnapshot;
    if (snapshot.status !== 'active') return [];
    const states = snapshot._nodes as AnyStateNode[];
    const types = new Set(states.flatMap(({ id }) => events.get(id) ?? []));
    const values = Object.values(Object(snapshot.context) as object).filter(
      (value) => typeof value === 'string' || Number.isFinite(value),
    );
    return [
      ...[...types].flatMap((type) => samples.movesFor(type, random, values)),
      ...this.#pinMoves(random),
    ];
  }

  #pinMoves(random?: Random): Move[] {
    const inputs = this.target.pins.read().filter(({ role }) => role === 'input');
    const moves = inputs.flatMap(({ name, isAnalog, value }) => {
      const levels = isAnalog ? [...ANALOG_LEVELS] : [value < 0.5 ? 1 : 0];
      if (isAnalog && random) levels.push(...levels.map(() => Math.round(random() * 1000) / 1000));
      return levels.map((level) => ({
        steps: [`pin ${name} ${level}`],
        weight: 1 / levels.length,
      }));
    });
    // A pin may be read only as the machine starts.
    return moves.length ? [...moves, { steps: ['power-cycle'], weight: 0.02 }] : [];
  }
}

export function machineSubject(program: Program, samples: Samples): Subject<Watched> {
  const machine = machineIn(program);
  const shared = { program, samples, events: eventsByState(machine, samples.types) };
  return {
    machines: machinesUnder(machine),
    concerns: () => true,
    create: (preamble, inspect) => new MachineSystem(shared, preamble, inspect),
    patience: () => LONGEST_WAIT_MS,
  };
}
