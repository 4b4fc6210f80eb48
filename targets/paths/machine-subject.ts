// Any machine, as the explorer sees it. Its moves are the events of its chart, its input pins and its parts.
import type {
  AnyActor,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
} from 'xstate';
import { machinesUnder, statesOf } from '../../tools/chart/model.ts';
import { explore } from '../../tools/explorer/explore.ts';
import {
  LONGEST_WAIT_MS,
  type Move,
  type Path,
  type Random,
  type Subject,
} from '../../tools/explorer/subject.ts';
import { NodeMachine, type NodeMachineOptions } from '../node/node-machine.ts';
import { machinePreamble } from '../node/parts/actor.ts';
import { MACHINE_PARTS } from '../node/parts/index.ts';
import { instrument } from '../node/program/instrument.ts';
import { examine } from '../node/program/evaluate.ts';
import { machineIn } from '../node/program/machine.ts';
import { takeTrace } from '../node/program/probes.ts';
import type { Program } from '../node/program/program.ts';
import type { Rules } from '../node/rule-type.ts';
import type { Step } from '../node/scenario/parse.ts';
import { LARGEST_SEED } from '../node/seed.ts';
import { faultWarning, withFaults } from './faults/index.ts';
import { Harness, startIn } from './harness.ts';
import { quietly } from './output.ts';
import { USUAL_STEPS, type Plan } from './plan.ts';
import { Samples } from './samples.ts';

const SCOUTING_STEPS = 1500;
const MOST_SCOUTINGS = 8;
const OTHER_SEEDS = 7;
/** Takes the place of a wildcard's star. */
const OTHER = 'anyOther';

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

/** Notes the fields that the machine looks for in its input and events. */
class SampledMachine extends NodeMachine {
  constructor(
    options: NodeMachineOptions,
    readonly samples: Samples,
  ) {
    super(options);
  }

  override send(event: AnyEventObject): void {
    super.send(this.samples.watched(event.type, event));
  }

  protected override createActor(
    ...[input, ...others]: Parameters<NodeMachine['createActor']>
  ): AnyActor {
    return super.createActor(this.samples.watched(undefined, input), ...others);
  }
}

class MachineSystem extends Harness<SampledMachine> {
  constructor(
    device: SampledMachine,
    private readonly events: Map<string, string[]>,
    private readonly typed: Move[],
  ) {
    super(device, MACHINE_PARTS);
  }

  override powerOn(): void {
    this.device.samples.listening(() => super.powerOn());
  }

  override do(line: string): void {
    this.device.samples.listening(() => super.do(line));
  }

  override moves(random?: Random): Move[] {
    const { samples, actor } = this.device;
    const snapshot = actor.getSnapshot() as AnyMachineSnapshot;
    if (snapshot.status !== 'active') return [];
    const states = snapshot._nodes as AnyStateNode[];
    const types = new Set(states.flatMap(({ id }) => this.events.get(id) ?? []));
    const values = Object.values(Object(snapshot.context) as object).filter(
      (value) => typeof value === 'string' || Number.isFinite(value),
    );
    return [
      ...[...types].flatMap((type) => samples.movesFor(type, random, values)),
      ...this.typed,
      ...super.moves(random),
    ];
  }
}

/** The events, the input and the typed text in `tours` count as samples. */
export function planForMachine(program: Program, seed: number, tours: Step[]): Plan {
  const machine = machineIn(program);
  const samples = new Samples(program, machine, tours);
  const events = eventsByState(machine, samples.types);
  const lines = new Set(tours.filter(({ type }) => type === 'type').map(({ text }) => text));
  const typed = [...lines].map((line) => ({ steps: [line] }));
  const instrumented = instrument(program);
  const plain: Subject<Harness> = {
    machines: machinesUnder(machine),
    concerns: () => true,
    takeTrace,
    create(preamble, inspect) {
      const options = { ...startIn(preamble, MACHINE_PARTS), program: instrumented, inspect };
      return new MachineSystem(new SampledMachine(options, samples), events, typed);
    },
    patience: () => LONGEST_WAIT_MS,
  };
  const subject = withFaults(plain, machine);
  const seeds = program.code.includes('Math.random') ? 1 + OTHER_SEEDS : 1;
  const starts = (): Path[] =>
    Array.from({ length: seeds }, (_, offset) =>
      samples.inputs.map((input) => {
        const start = { file: program.path, seed: (seed + offset) % (LARGEST_SEED + 1), input };
        return { preamble: machinePreamble(start), steps: [] };
      }),
    ).flat();

  // Short searches learn which fields the machine reads. Each guess may let it read on to another.
  for (let round = 0, known = -1; round < MOST_SCOUTINGS && known < samples.fieldCount; round++) {
    known = samples.fieldCount;
    quietly(() => explore(subject, { starts: starts(), steps: SCOUTING_STEPS }));
  }

  return {
    usualSteps: USUAL_STEPS.machine,
    tasks: [{ subject, starts: starts(), rules: examine(program).rules as Rules | undefined }],
    warning: faultWarning,
    guessed: () => samples.guessed,
    excuse({ path }) {
      return samples.hasGuess(path, (type) => type.endsWith(OTHER))
        ? 'this followed a guess, which the machine may never be given.'
        : undefined;
    },
  };
}
