// Any machine, as the explorer sees it.
import { resolve } from 'node:path';
import { createRandom, fractionFrom } from '../../drivers/random.ts';
import { machinesUnder } from '../../tools/chart/model.ts';
import { machineTypesIn } from '../../tools/compiler/types/index.ts';
import type { Coverage } from '../../tools/explorer/coverage.ts';
import { explore } from '../../tools/explorer/explore.ts';
import { LONGEST_WAIT_MS, type Path, type Subject } from '../../tools/explorer/subject.ts';
import { machinePreamble } from '../node/parts/actor.ts';
import { examine } from '../node/program/evaluate.ts';
import { instrument, namesReadIn } from '../node/program/instrument.ts';
import { machineExport, machineIn } from '../node/program/machine.ts';
import { takeTrace } from '../node/program/probes.ts';
import type { Program } from '../node/program/program.ts';
import type { Rules } from '../node/rule-type.ts';
import type { Step } from '../node/scenario/parse.ts';
import { LARGEST_SEED } from '../node/seed.ts';
import { couldMissUsb, heldByChance } from './board-starts.ts';
import { byWaiting } from './faults/blame.ts';
import { faultWarning, withFaults } from './faults/index.ts';
import { MachineSystem } from './machine-system.ts';
import { quietly } from './output.ts';
import { USUAL_STEPS, type Plan } from './plan.ts';
import { proverOf } from './proof/index.ts';
import { SerialMoves } from './serial/index.ts';
import { Values } from './values/index.ts';
import { Replays } from './values/replays.ts';

const SCOUTING_STEPS = 1000;
const MOST_SCOUTINGS = 8;
const OTHER_SEEDS = 7;

/** The events, the input and the typed text in `tours` count as real values. */
export async function planForMachine(program: Program, seed: number, tours: Step[]): Promise<Plan> {
  const machine = machineIn(program);
  const types = await machineTypesIn(resolve(program.path), machineExport(program), program.files);
  const instrumented = instrument(program);
  const serial = new SerialMoves();
  const plain: Subject<MachineSystem> = {
    machines: machinesUnder(machine),
    concerns: () => true,
    takeTrace,
    create(preamble, inspect) {
      const system = new MachineSystem(instrumented, preamble, inspect, values, serial);
      values.listenTo(system, preamble);
      return system;
    },
    patience: () => LONGEST_WAIT_MS,
  };
  const scout: Subject<MachineSystem> = {
    ...plain,
    create(...given) {
      const system = plain.create(...given);
      system.device.dropEmitted();
      return system;
    },
  };
  const values: Values = new Values(program, types, tours, scout);

  const start = (input: unknown, offset = 0, battery = false): Path => ({
    preamble: machinePreamble({
      file: program.path,
      seed: (seed + offset) % (LARGEST_SEED + 1),
      input,
      battery,
    }),
    steps: [],
  });
  const otherSeeds = namesReadIn(program).includes('random') ? OTHER_SEEDS : 0;
  const mayMissUsb = couldMissUsb(program);
  function starts(): Path[] {
    const { inputs } = values;
    return [
      ...inputs.map((input) => start(input)),
      ...Array.from({ length: otherSeeds }, (_, at) => start(inputs[at % inputs.length], at + 1)),
      ...(mayMissUsb ? [start(inputs[0], 0, true)] : []),
    ];
  }

  const version = (): number => values.version + serial.version;
  // Short searches go first, since each value that is learnt may let the machine read on to another.
  quietly(() => {
    const generator = createRandom(seed);
    const random = (): number => fractionFrom(generator);
    values.tryInput(start(undefined));
    const rounds: Coverage[] = [];
    do {
      for (let round = 0, known = -1; round < MOST_SCOUTINGS && known < version(); round++) {
        known = version();
        rounds.push(explore(scout, { starts: starts(), steps: SCOUTING_STEPS, random }).coverage);
        values.learn();
      }
    } while (values.results.widen(rounds));
  });

  const rules = examine(program).rules as Rules | undefined;
  const prove = proverOf(program, types, values, seed);
  return {
    usualSteps: USUAL_STEPS.machine,
    tasks: [{ subject: withFaults(plain, machine, rules), starts: starts(), rules, prove }],
    warning: (failure, failsAlike) =>
      heldByChance(plain, failure) ?? faultWarning(failure, failsAlike),
    followUp: byWaiting,
    guessed: () => values.guessed,
    resolved: () => [...values.results.offered],
    excuse: ({ path }, failsAlike) =>
      values.excuse(path, failsAlike) ??
      serial.excuse(path, failsAlike, (other) => new Replays(plain).routeOf(other)),
  };
}
