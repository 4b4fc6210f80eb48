// Chooses the values that a machine is given, from its types and from what it does with them.
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import type { MachineTypes } from '../../../tools/compiler/types/shape.ts';
import { pick } from '../../../tools/explorer/pick.ts';
import type { Move, Path, Random, Subject } from '../../../tools/explorer/subject.ts';
import { sendStep } from '../../node/parts/actor.ts';
import { namesReadIn } from '../../node/program/instrument.ts';
import { machineIn } from '../../node/program/machine.ts';
import type { Program } from '../../node/program/program.ts';
import type { Step } from '../../node/scenario/parse.ts';
import type { MachineSystem } from '../machine-system.ts';
import { eventsByState, isMadeUp } from './events.ts';
import { isGuessToBlame } from './excuse.ts';
import { Learner } from './learner.ts';
import { Replays } from './replays.ts';
import { Results } from './results.ts';
import { samplesIn } from './samples.ts';
import type { Slot } from './slot.ts';
import { Sources, valuesOf, type Dial, type Payload } from './sources.ts';
import { randomValue } from './variants.ts';
import { SPY } from './watch.ts';

const MOST_INPUTS = 24;
const ANALOG = { min: 0, max: 1, step: 0.001 };

const weighted = (steps: string[]): Move[] =>
  steps.map((step) => ({ steps: [step], weight: 1 / steps.length }));

const hasGuesses = (slot: Slot): boolean =>
  !slot.isDeclared || slot.has('opaque') || slot.children.some(hasGuesses);

const guessedFields = ({ forms }: Slot): string[] =>
  forms.flatMap((form) =>
    form.kind === 'object'
      ? Object.keys(form.fields).filter((key) => hasGuesses(form.fields[key]))
      : [],
  );

export class Values {
  readonly sources: Sources;
  readonly results: Results;
  readonly #events: Map<string, string[]>;
  /** The lines of tours that type text. */
  readonly #typed: Move[];
  /** The types of event that the machine's own actors, timers and watches have sent it. */
  readonly #own = new Set<string>();
  readonly #moves = new Map<string, { version: number; moves: Move[] }>();
  readonly #replays: Replays;
  readonly #learner = new Learner((path) => this.#replays.outcomeOf(path));
  #readsInput = true;

  constructor(
    private readonly program: Program,
    types: MachineTypes,
    tours: Step[],
    subject: Subject<MachineSystem>,
  ) {
    const machine: AnyStateMachine = machineIn(program);
    this.sources = new Sources(types, samplesIn(program), tours);
    this.results = new Results(machine, this.sources);
    const declared = types.events?.map(([type]) => type);
    this.#events = eventsByState(machine, [...this.sources.events.keys()], declared);
    const lines = new Set(tours.filter(({ type }) => type === 'type').map(({ text }) => text));
    this.#typed = [...lines].map((line) => ({ steps: [line] }));
    this.#replays = new Replays(subject);
  }

  /** Grows as more is learnt. */
  get version(): number {
    return this.sources.knowledge.version;
  }

  /** What it may be started with. */
  get inputs(): unknown[] {
    return this.#readsInput ? valuesOf(this.sources.input).slice(0, MOST_INPUTS) : [undefined];
  }

  /** What has no declared type and no sample, such as `set (to)`. */
  get guessed(): string[] {
    const { input, events } = this.sources;
    const named = (name: string, { slot, isFixed }: Payload): string[] => {
      if (isFixed || !hasGuesses(slot)) return [];
      const fields = guessedFields(slot);
      return fields.length ? [`${name} (${fields.join(', ')})`] : [name];
    };
    return [
      ...(this.#readsInput ? named('the input', input) : []),
      ...[...events].flatMap(([type, event]) => (this.isSent(type) ? named(type, event) : [])),
    ];
  }

  /** Finds out whether a machine with no declared input reads one. `start` has none. */
  tryInput(start: Path): void {
    const { slot, given } = this.sources.input;
    if (slot.isDeclared || given.size) return;
    const [use] = this.sources.input.usesIn(start);
    const [without, spied] = [start, use.with(SPY, start)].map((it) => this.#replays.outcomeOf(it));
    this.#readsInput =
      slot.revision > 0 || without.hasFailed !== spied.hasFailed || without.gaps !== spied.gaps;
  }

  /** Has a system of the search tell what its code compares. */
  listenTo(system: MachineSystem, preamble: string[]): void {
    const { timely, steps } = system;
    system.onStep = (): void => {
      const given = [...system.given, ...this.sources.dials.values()].filter(
        (source) =>
          !(source as Payload).isFixed && (this.#readsInput || source !== this.sources.input),
      );
      this.#learner.hear(system.operations, given, { preamble, steps }, timely);
    };
  }

  learn(): void {
    this.#learner.work();
  }

  noteOwn(type: string): void {
    if (this.#own.has(type) || type.startsWith('xstate.')) return;
    this.#own.add(type);
    this.sources.knowledge.version++;
  }

  /** With `random`, each event has one more value, which may suit this moment only. */
  movesFor(system: MachineSystem, states: AnyStateNode[], random?: Random): Move[] {
    const dials = this.#dialsOf(system);
    this.learn();
    const types = new Set(states.flatMap(({ id }) => this.#events.get(id) ?? []));
    const timely = (slot: Slot): unknown[] => system.timely.get(slot) ?? [];
    const sends = [...types]
      .filter((type) => this.isSent(type))
      .flatMap((type) => {
        const { slot, isFixed } = this.sources.event(type);
        if (!random || isFixed || !slot.children.length) return this.#sendsOf(type);
        const step = sendStep({ ...(randomValue(slot, random, timely) as object), type });
        return [...this.#sendsOf(type), { steps: [step] }];
      });
    const turns = dials.flatMap((dial) => {
      const { min, max } = dial.range;
      const now = timely(dial.slot).filter((it) => +it! >= min && +it! <= max);
      const values = [...dial.found.values(), ...(random && now.length ? [pick(now, random)] : [])];
      return weighted([...new Set(values)].map((value) => dial.stepFor(value)));
    });
    return [...sends, ...this.#typed, ...turns, ...this.results.movesFor(system, random)];
  }

  /** Why a failure may not be the machine's fault. */
  excuse(path: Path, failsAlike: (path: Path) => boolean): string | undefined {
    const { events, input } = this.sources;
    if ([...events].some(([type, event]) => isMadeUp(type) && event.usesIn(path).length))
      return 'this followed an event that was made up for a wildcard, which the machine may never be sent.';
    this.learn();
    const isToBlame = isGuessToBlame(path, {
      sources: [...(this.#readsInput ? [input] : []), ...events.values()],
      names: namesReadIn(this.program),
      routeOf: (other) => this.#replays.routeOf(other),
      failsAlike,
    });
    return isToBlame
      ? 'this followed a guess, which the machine may never be given, and it goes away with another value.'
      : undefined;
  }

  /** Sent from outside, an event of the machine's own could say what is not so, as of a pin. */
  isSent(type: string): boolean {
    return !this.#own.has(type) || !!this.sources.event(type).given.size;
  }

  #sendsOf(type: string): Move[] {
    const { version } = this;
    if (this.#moves.get(type)?.version !== version) {
      const values = valuesOf(this.sources.event(type));
      const steps = values.map((fields) => sendStep({ ...(fields as object), type }));
      this.#moves.set(type, { version, moves: weighted(steps) });
    }
    return this.#moves.get(type)!.moves;
  }

  #dialsOf({ device }: MachineSystem): Dial[] {
    const { parts } = device.circuit;
    const pins = device
      .readPins()
      .filter(({ role, isAnalog }) => role === 'input' && isAnalog)
      .filter(({ name }) => !parts.some(({ entry }) => entry.pin === name));
    return [
      ...pins.map(({ name, value }) => this.sources.dial(`pin ${name}`, ANALOG, value)),
      ...parts.flatMap(({ name, controls }) =>
        Object.entries(controls)
          .filter(([, { min, max, step }]) => step !== max - min)
          .map(([key, { min, max, initial, step = 0.01 }]) =>
            this.sources.dial(`set ${name}.${key}`, { min, max, step }, initial),
          ),
      ),
    ];
  }
}
