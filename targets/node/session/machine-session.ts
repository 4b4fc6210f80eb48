// A session of any machine: its events, its pins and its input.
import { statesOf } from '../../../tools/chart/model.ts';
import { Charts } from '../../../tools/debugger/charts.ts';
import type { Stage } from '../../../tools/debugger/run.ts';
import { quote } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { PIN_NAMES } from '../pins.ts';
import { examine } from '../program/evaluate.ts';
import { machineIn } from '../program/machine.ts';
import type { Program } from '../program/program.ts';
import { randomSeed } from '../seed.ts';
import { MachineRig, type MachineInput } from './machine-rig.ts';
import type { Command, MachineView } from './protocol.ts';
import { Session } from './session.ts';
import { lineOf } from './source.ts';
import { writeMachineScenario } from './write-scenario.ts';

export interface MachineOptions {
  seed?: number;
  /** In place of the one in the file's `samples`. */
  input?: unknown;
}

interface Samples {
  input?: unknown;
  events?: unknown;
}

/** Such a machine's delays may be hours long, and a click skips one. */
const LONGEST_RUN_MS = 30 * 24 * 60 * 60 * 1000;

function viewOf(program: Program, input: unknown): MachineView {
  const samples = Object(examine(program).samples) as Samples;
  const given = [samples.events].flat() as (MachineView['events'][number] | undefined)[];
  const sampled = given.filter((event) => typeof event?.type === 'string') as MachineView['events'];
  const inChart = statesOf(machineIn(program).root).flatMap((node) => [...node.transitions.keys()]);
  const types = new Set([...inChart, ...sampled.map(({ type }) => type)]);
  const events = [...types]
    .filter((type) => !type.startsWith('xstate.'))
    .flatMap((type) => {
      const own = sampled.filter((event) => event.type === type);
      return own.length ? own : [{ type }];
    });
  return {
    type: 'machine',
    file: program.path,
    input: input === undefined ? samples.input : input,
    events,
  };
}

export class MachineSession extends Session<MachineRig> {
  view: MachineView;
  protected readonly idleText = 'The machine is waiting for an event, or has finished.';
  readonly #options: MachineOptions;
  #program: Program;
  #seed = 0;

  /** Throws a UserError if the program has no machine. */
  constructor(program: Program, options: MachineOptions = {}) {
    super();
    this.#options = { ...options };
    this.#program = program;
    this.view = viewOf(program, options.input);
    this.restart();
  }

  scenario(): string {
    return writeMachineScenario(this.view, this.#seed, this.timeline);
  }

  override obey(command: Command): void {
    switch (command.type) {
      case 'pin':
        if (PIN_NAMES.includes(command.name)) return this.#give(command);
        throw new UserError(`${quote(command.name)} is not a pin of the Pico.`);
      case 'send':
        return this.#give(command);
      case 'input':
        this.#options.input = command.input;
        this.view = viewOf(this.#program, command.input);
        return this.restart();
      default:
        return super.obey(command);
    }
  }

  /** Plays the run again with changed files. Throws a UserError if they have no machine. */
  reload(program: Program): void {
    this.view = viewOf(program, this.#options.input);
    this.#program = program;
    if (this.timeline.isUnrecorded) this.restart();
    else this.replayOn(this.#stage());
  }

  protected restart(): void {
    this.#seed = this.#options.seed ?? randomSeed();
    this.begin(this.#stage(), LONGEST_RUN_MS);
  }

  #stage(): Stage<MachineRig> {
    const options = { program: this.#program, seed: this.#seed, input: this.view.input };
    const charts = new Charts();
    charts.add(machineIn(this.#program), this.view.file.replace(/^.*[\\/]|\.\w+$/g, ''));
    return {
      build: (inspect) => new MachineRig({ ...options, inspect }),
      charts,
      sourceOf: lineOf,
    };
  }

  #give(input: MachineInput): void {
    const [root] = this.timeline.moment.actors;
    if (this.isWorking && root && !root.parent) this.act((run) => run.input(input));
    else this.tell('info', 'The machine is not running. Step back, or restart it.');
  }
}
