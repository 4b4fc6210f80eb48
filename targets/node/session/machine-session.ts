// A session of any machine: its events, its pins and its input.
import { statesOf } from '../../../tools/chart/model.ts';
import { Charts } from '../../../tools/debugger/charts.ts';
import { serialPortsOf } from '../../boards/board.ts';
import { boardNamed } from '../../boards/index.ts';
import type { Fittings } from '../mock-machine.ts';
import { NodeMachine } from '../node-machine.ts';
import { machinePreamble, sendStep } from '../parts/actor.ts';
import type { WiredPart } from '../circuit/circuit.ts';
import { setStep, typeStep } from '../parts/circuit.ts';
import { machinePartsOn } from '../parts/index.ts';
import { pinStep } from '../parts/pins.ts';
import { examine } from '../program/evaluate.ts';
import { machineIn, partsIn } from '../program/machine.ts';
import type { Program } from '../program/program.ts';
import { parseLine, parseScenario, startOf } from '../scenario/parse.ts';
import { randomSeed } from '../seed.ts';
import type { Command, MachineView, PartView } from './protocol.ts';
import { Session, type Simulation } from './session.ts';
import { lineOf } from './source.ts';

export interface MachineOptions {
  seed?: number;
  /** In place of the one in the file's `samples`. */
  input?: unknown;
  battery?: boolean;
}

interface Samples {
  input?: unknown;
  events?: unknown;
}

/** Such a machine's delays may be hours long, and a click skips one. */
const LONGEST_RUN_MS = 30 * 24 * 60 * 60 * 1000;

const samplesIn = (program: Program): Samples => Object(examine(program).samples) as Samples;

function eventsOf(program: Program): MachineView['events'] {
  const given = [samplesIn(program).events].flat() as (MachineView['events'][number] | undefined)[];
  const sampled = given.filter((event) => typeof event?.type === 'string') as MachineView['events'];
  const inChart = statesOf(machineIn(program).root).flatMap((node) => [...node.transitions.keys()]);
  return [...new Set([...inChart, ...sampled.map(({ type }) => type)])]
    .filter((type) => !type.startsWith('xstate.'))
    .flatMap((type) => {
      const own = sampled.filter((event) => event.type === type);
      return own.length ? own : [{ type }];
    });
}

function portsOf({ code, board }: Program): string[] {
  const words = new Set(code.match(/[\w$]+/g));
  return serialPortsOf(boardNamed(board)).filter((port) => words.has(port));
}

const viewOf = ({ name, kind, type, entry, controls }: WiredPart): PartView => ({
  ...{ name, kind, controls },
  entry: { address: type.address, ...entry, part: undefined } as PartView['entry'],
});

/** Throws a UserError if the program has no machine. */
export function machineSimulation(
  program: Program,
  start: MachineOptions & Pick<Fittings, 'mirror'> & { seed: number },
): Simulation<NodeMachine> {
  const { path: file, board } = program;
  const charts = new Charts();
  charts.add(machineIn(program), file.replace(/^.*[\\/]|\.\w+$/g, ''));
  return {
    build: (inspect) => new NodeMachine({ ...start, program, inspect, dropsEmitted: true }),
    charts,
    sourceOf: lineOf,
    view: {
      type: 'machine',
      file,
      input: start.input,
      events: eventsOf(program),
      parts: start.mirror ? [] : partsIn(program).map(viewOf),
      ports: portsOf(program),
    },
    parts: machinePartsOn(board),
    preamble: () => [
      `# A run in the Statecade simulator. Replay it with: statecade run FILE${board ? ` --for ${board}` : ''}`,
      ...(start.mirror
        ? ["# It holds a board's pins and serial input, but not its parts' answers or its files."]
        : []),
      ...machinePreamble({ ...start, file }),
    ],
    longestMs: LONGEST_RUN_MS,
    idleText: 'The machine is waiting for an event, or has finished.',
  };
}

export class MachineSession extends Session<NodeMachine> {
  readonly #options: MachineOptions;
  #program: Program;
  #seed = 0;
  /** How the scenario that is open starts. */
  #opened: MachineOptions | undefined;

  /** Throws a UserError if the program has no machine. */
  constructor(program: Program, { seed, input }: MachineOptions = {}) {
    super();
    this.#options = { seed, input };
    this.#program = program;
    this.restart();
  }

  override obey(command: Command): void {
    switch (command.type) {
      // These two outlast a power cycle, so the cause of a failure can be put right before one.
      case 'pin':
        return this.#give(pinStep(command.name, command.value));
      case 'set':
        return this.#give(setStep(command.part, command.control, command.value));
      case 'type':
        return this.#giveIfRunning(typeStep(command.port, command.text));
      case 'send':
        return this.#giveIfRunning(sendStep(command.event));
      case 'powerCycle':
        return this.act((run) => run.input('power-cycle'));
      case 'scenario':
        return this.#open(command.text);
      case 'input':
        this.#options.input = command.input;
        return this.restart();
      default:
        return super.obey(command);
    }
  }

  /** Plays the run again with changed files. Throws a UserError if they have no machine. */
  reload(program: Program): void {
    const simulation = this.#simulationOf(program);
    this.#program = program;
    if (this.timeline.isUnrecorded) this.restart();
    else this.replayOn(simulation);
  }

  protected restart(): void {
    this.#opened = undefined;
    this.#seed = this.#options.seed ?? randomSeed();
    this.begin(this.#simulationOf(this.#program));
  }

  #open(text: string): void {
    const steps = parseScenario(text, machinePartsOn(this.#program.board));
    const { seed, input, battery } = startOf(steps);
    this.beginWith(this.#simulationOf(this.#program, { seed, input, battery }), steps);
    this.#opened = { seed, input, battery };
  }

  #simulationOf(program: Program, opened = this.#opened): Simulation<NodeMachine> {
    const { input = samplesIn(program).input } = this.#options;
    const start = opened ?? { input };
    return machineSimulation(program, { ...start, seed: opened?.seed ?? this.#seed });
  }

  #give(line: string): void {
    const step = parseLine(line, undefined, machinePartsOn(this.#program.board))!;
    this.act((run) => run.input(step));
  }

  #giveIfRunning(line: string): void {
    const [root] = this.timeline.moment.actors;
    if (this.isWorking && root && !root.parent) this.#give(line);
    else this.tell('info', 'The machine is not running. Step back, or restart it.');
  }
}
