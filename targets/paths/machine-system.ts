// One run of any machine. Its moves are the events of its chart, its input pins, its ports and its parts.
import type {
  AnyActor,
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateNode,
  InspectionEvent,
} from 'xstate';
import type { Move, Random } from '../../tools/explorer/subject.ts';
import { NodeMachine, type NodeMachineOptions } from '../node/node-machine.ts';
import { resolveStep } from '../node/parts/faults.ts';
import { MACHINE_PARTS, machinePartsOn } from '../node/parts/index.ts';
import { listening, type Listener } from '../node/program/probes.ts';
import type { Program } from '../node/program/program.ts';
import { Harness, startIn } from './harness.ts';
import type { SerialMoves } from './serial/index.ts';
import type { Values } from './values/index.ts';
import type { Operations } from './values/operands.ts';
import type { Slot } from './values/slot.ts';
import type { Source } from './values/spots.ts';
import { noteListTest, watched } from './values/watch.ts';

/** Of a comparison in a loop, only the first runs in a step are kept. */
const MOST_RUNS = 24;
/** A board would take minutes over so many. */
const MOST_AT_ONCE = 1_000_000;

/** What a machine is given goes through these first. */
interface Filters {
  event(event: AnyEventObject): AnyEventObject;
  input(input: unknown): unknown;
  result(actor: string, result: unknown): unknown;
}

class FilteredMachine extends NodeMachine {
  filters?: Filters;

  override send(event: AnyEventObject): void {
    super.send(this.filters!.event(event));
  }

  override resolve(actor: string, result: unknown): void {
    super.resolve(actor, this.filters!.result(actor, result));
  }

  protected override createActor(
    ...[input, ...others]: Parameters<NodeMachine['createActor']>
  ): AnyActor {
    return super.createActor(this.filters!.input(input), ...others);
  }
}

export class MachineSystem extends Harness<NodeMachine> {
  /** What the user's code compared in the last step. */
  operations: Operations = new Map();
  /** Called after each step, even one that fails. */
  onStep?: (hasFailed: boolean) => void;
  readonly steps: string[] = [];
  /** What has had a say in this run. */
  readonly given = new Set<Source>();
  /** The values that would match as things stand. */
  readonly timely = new Map<Slot, unknown[]>();
  readonly #sent = new Set<string>();
  #hearText?: Listener;
  #isWorking = false;
  #atOnce = { ms: 0, count: 0 };

  constructor(
    program: Program,
    preamble: string[],
    inspect: (event: InspectionEvent) => void,
    private readonly values: Values,
    private readonly serial: SerialMoves,
  ) {
    const options: NodeMachineOptions = { ...startIn(preamble, MACHINE_PARTS), program };
    const device = new FilteredMachine(options);
    super(device, machinePartsOn(program.board));
    options.inspect = (event): void => {
      if (event.type === '@xstate.event' && !(event.actorRef as AnyActorRef)._parent)
        this.#noteArrival(event.event.type);
      inspect(event);
    };
    const watch = <T>(source: Source, value: T): T => {
      this.given.add(source);
      return watched(source.slot, value, () => this.#isWorking) as T;
    };
    device.filters = {
      event: (event): AnyEventObject => {
        this.#sent.add(event.type);
        return watch(values.sources.event(event.type), event);
      },
      input: (input): unknown => watch(values.sources.input, input),
      result: (actor, result): unknown => watch(values.sources.result(actor), result),
    };
  }

  override powerOn(): void {
    this.#step(() => super.powerOn());
  }

  override do(line: string): void {
    this.steps.push(line);
    if (line.startsWith('type ')) this.#hearText = this.serial.listenerAfter(line);
    this.#step(() => super.do(line));
  }

  override moves(random?: Random): Move[] {
    const snapshot = this.device.actor.getSnapshot() as AnyMachineSnapshot;
    if (snapshot.status !== 'active') return [];
    const states = snapshot._nodes as AnyStateNode[];
    const moves = [
      ...this.values.movesFor(this, states, random),
      ...this.serial.at(this, random),
      ...super.moves(random),
    ];
    if (!this.device.given.battery) return moves;
    return moves.filter(({ steps }) => !steps.some((line) => /^type\s+USB\b/i.test(line)));
  }

  override faults(): string {
    // A result that waits for its promise makes this another place.
    const waiting = [...this.device.faults.results.keys()].map((name) =>
      this.steps.findLast((step) => `${step} `.startsWith(`${resolveStep(name)} `)),
    );
    return [super.faults(), ...(this.device.given.battery ? ['battery'] : []), ...waiting].join(
      '; ',
    );
  }

  /** An event that comes back after it was sent may be only an echo. */
  #noteArrival(type: string): void {
    if (!this.#sent.has(type)) this.values.noteOwn(type);
  }

  readonly #hear: Listener = (site, relation, left, right) => {
    if (relation === 'isArray') return noteListTest(right);
    this.#hearText?.(site, relation, left, right);
    if (relation === 'split' || relation === 'pattern') return;
    const runs = this.operations.get(site);
    if (!runs) this.operations.set(site, [{ relation, operands: [left, right] }]);
    else if (runs.length < MOST_RUNS && relation !== 'call')
      runs.push({ relation, operands: [left, right] });
    const ms = this.clock.now();
    if (ms !== this.#atOnce.ms) this.#atOnce = { ms, count: 0 };
    if (++this.#atOnce.count <= MOST_AT_ONCE) return;
    this.#atOnce.count = 0;
    throw new Error(
      'The code made a million comparisons and calls with no time passing. Look for a loop that does not end.',
    );
  };

  #step(work: () => void): void {
    let hasFailed = true;
    this.operations = new Map();
    this.#atOnce.count = 0;
    this.#isWorking = true;
    try {
      listening(this.#hear, work);
      hasFailed = false;
    } finally {
      this.#isWorking = false;
      this.onStep?.(hasFailed);
    }
  }
}
