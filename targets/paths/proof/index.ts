// Tries to prove a machine's rules, by seeing every state that it can be in.
import type { AnyStateMachine } from 'xstate';
import type { MachineTypes } from '../../../tools/compiler/types/shape.ts';
import { snapshotOf } from '../../../tools/debugger/actor-tree.ts';
import {
  exhaust,
  Unprovable,
  type Exhaustion,
  type WholeSystem,
} from '../../../tools/explorer/exhaust.ts';
import { boardNamed } from '../../boards/index.ts';
import { nameOf } from '../../node/espruino/pins.ts';
import { machinePreamble } from '../../node/parts/actor.ts';
import { setStep } from '../../node/parts/circuit.ts';
import { MACHINE_PARTS, machinePartsOn } from '../../node/parts/index.ts';
import { pinStep } from '../../node/parts/pins.ts';
import { machineIn, partsIn } from '../../node/program/machine.ts';
import type { Program } from '../../node/program/program.ts';
import type { RuleListener } from '../../node/rules.ts';
import { activeIn, ActorMoves } from '../faults/actor-moves.ts';
import { Harness, startIn } from '../harness.ts';
import type { Values } from '../values/index.ts';
import { anyLevelOn } from './board.ts';
import { withClosuresShown } from './closures.ts';
import { WholeMachine, type Survey } from './device.ts';
import { Payloads } from './payloads.ts';
import { read } from './reading.ts';

/** They hold nothing but their controls. */
const SIMPLE_PARTS = ['button', 'LED'];

export interface Attempt extends Omit<Exhaustion, 'spent'> {
  /** What a proof takes for granted. */
  assumptions: string[];
}

export type Prover = (budget: number, onRule: RuleListener) => Attempt;

function checkParts(program: Program): void {
  const part = partsIn(program).find(({ kind = '' }) => !SIMPLE_PARTS.includes(kind));
  if (!part) return;
  const [dial] = Object.entries(part.controls).find(([, it]) => it.step !== it.max - it.min) ?? [];
  throw new Unprovable(
    dial
      ? `\`${part.name}.${dial}\` can be any number`
      : `the part ${part.name} keeps state that a proof cannot see`,
  );
}

class Proof {
  readonly #program: Program;
  readonly #survey: Survey;
  readonly #faults: ActorMoves;
  readonly #wired: unknown[];
  /** The bare pins that have been inputs and outputs at rest. An input may change before its first use. */
  readonly inputs = new Set<string>();
  readonly #outputs = new Set<string>();
  #savesAtStart = false;

  constructor(
    program: Program,
    globals: Set<string>,
    private readonly payloads: Payloads,
    private readonly onRule: RuleListener,
  ) {
    this.#program = withClosuresShown(program);
    this.#faults = new ActorMoves(machineIn(program), true);
    this.#wired = partsIn(program).map(({ entry }) => entry.pin);
    const guarded = payloads.guarded.bind(payloads);
    this.#survey = { globals, guarded, pinsRead: new Set(), pinsJudged: new Set() };
  }

  readonly start = (preamble: string[]): WholeSystem => {
    const options = { ...startIn(preamble, MACHINE_PARTS), program: this.#program };
    const device = new WholeMachine(options, this.#survey);
    const { clock } = device;
    const harness = new Harness(device, machinePartsOn(this.#program.board));
    device.onRule = this.onRule;
    device.surely(() => harness.powerOn());
    this.#savesAtStart ||= !!device.frame().files;
    this.#notePins(device);
    const key = (): string => device.surely(() => device.key());
    return {
      now: clock.now,
      timers: () => clock.ids.map((id, at) => ({ id, due: clock.dueTimes[at] })),
      do: (step) => device.surely(() => harness.do(step)),
      key,
      moves: () => this.#movesOf(device),
      examine(): void {
        // Any wait has the rules checked again, and no move stands for that.
        const before = key();
        device.surely(() => device.run(() => {}));
        if (key() !== before)
          throw new Unprovable('a rule changes something whenever it is checked');
      },
    };
  };

  /** What only the whole search can show to be missing from it. */
  checkPins(): void {
    const { pinsRead, pinsJudged } = this.#survey;
    const isMoved = (pin: string): boolean => this.inputs.has(pin) || this.#wired.includes(pin);
    const both = [...pinsRead].find((pin) => !isMoved(pin));
    if (both) throw new Unprovable(`the code both reads and drives ${both}`);
    const unused = [...pinsJudged]
      .map((pin) => nameOf(boardNamed(this.#program.board), pin))
      .find((pin) => !isMoved(pin) && !this.#outputs.has(pin));
    if (unused) throw new Unprovable(`a rule reads ${unused}, which the machine never uses`);
    if (this.#savesAtStart && pinsRead.size)
      throw new Unprovable('the first boot saves a file, and no scenario can set a pin before it');
  }

  #notePins(device: WholeMachine): void {
    for (const { name, role, isAnalog } of device.readPins()) {
      if (this.#wired.includes(name)) continue;
      if (role === 'input' && isAnalog) throw new Unprovable(anyLevelOn(name));
      (role === 'input' ? this.inputs : this.#outputs).add(name);
    }
  }

  #movesOf(device: WholeMachine): string[][] {
    const { actor, circuit } = device;
    this.#notePins(device);
    const isActive = snapshotOf(actor).status === 'active';
    // With BTN down, no program would start.
    const canRestart = !circuit.isButtonDown;
    const faults = this.#faults.at(device, canRestart).map(({ steps }) => steps);
    if (faults.some(([step]) => /^fail .* \d+$/.test(step)))
      throw new Unprovable('an actor that is retried at once can fail any number of times');
    const states = circuit.read();
    const steps = [
      ...(isActive ? this.payloads.sends(activeIn(actor)) : []),
      ...[...this.inputs].flatMap((pin) =>
        [0, 1]
          .filter((level) => level !== circuit.levelOn(pin))
          .map((level) => pinStep(pin, level)),
      ),
      ...circuit.parts
        .filter(({ kind }) => kind === 'button')
        .map(({ name }) => setStep(name, 'pressed', +!states[name].pressed)),
      ...(canRestart ? ['power-cycle'] : []),
    ];
    return [...steps.map((step) => [step]), ...faults];
  }
}

/** One that passes its whole argument on may do so too. */
function takesInput({ config: { context } }: AnyStateMachine): boolean {
  if (typeof context !== 'function') return false;
  const parameter = /^[^(]*\((\{[\w\s,:]*\})?\)/.exec(String(context));
  return !parameter || /\b(input|arguments)\b/.test(String(context));
}

function assumptionsOf({ usesSamples, ownEvents }: Payloads): string[] {
  const own = [...ownEvents].sort().map((type) => `\`${type}\``);
  return [
    ...(usesSamples ? ['for your samples'] : []),
    ...(own.length ? [`if only the machine itself sends ${own.join(', ')}`] : []),
  ];
}

export const proverOf =
  (program: Program, types: MachineTypes, values: Values, seed: number): Prover =>
  (budget, onRule) => {
    let last: Exhaustion = { states: 0, spent: 0, isComplete: false };
    try {
      const { obstacle, globals, readsInput } = read(program);
      checkParts(program);
      if (obstacle) throw new Unprovable(obstacle);
      const payloads = new Payloads(types, values);
      const inputs = readsInput || takesInput(machineIn(program)) ? payloads.inputs() : [undefined];
      const preambles = inputs.map((input) => machinePreamble({ file: program.path, seed, input }));
      const proof = new Proof(program, globals, payloads, onRule);
      // The first round only boots. An input pin that turns up later is a new move in every state.
      exhaust(proof.start, preambles.slice(0, 1), 0);
      for (let known = -1, left = budget; known < proof.inputs.size; left -= last.spent) {
        known = proof.inputs.size;
        last = exhaust(proof.start, preambles, left);
        if (!last.isComplete) return { ...last, assumptions: [] };
      }
      proof.checkPins();
      return { ...last, assumptions: assumptionsOf(payloads) };
    } catch (error) {
      if (!(error instanceof Unprovable)) throw error;
      return { states: last.states, isComplete: false, obstacle: error.message, assumptions: [] };
    }
  };
