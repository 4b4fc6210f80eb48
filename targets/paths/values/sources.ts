// All that gives a machine values: each type of event, the input, promises, analog pins and parts' controls.
import type { AnyEventObject } from 'xstate';
import { UNKNOWN, type MachineTypes, type Shape } from '../../../tools/compiler/types/shape.ts';
import type { Path } from '../../../tools/explorer/subject.ts';
import { machinePreamble, sendStep } from '../../node/parts/actor.ts';
import { resolveStep } from '../../node/parts/faults.ts';
import { MACHINE_PARTS } from '../../node/parts/index.ts';
import { withoutComment } from '../../node/parts/words.ts';
import { parseLine, startOf, type Step } from '../../node/scenario/parse.ts';
import { startIn } from '../harness.ts';
import { Found } from './found.ts';
import type { Samples } from './samples.ts';
import { Slot, type Knowledge } from './slot.ts';
import type { Range, Source, Use } from './spots.ts';
import { variantsOf } from './variants.ts';

const ANY_FIELDS: Shape = [{ kind: 'object', fields: {}, others: UNKNOWN }];

/** An event's fields, the input, or a promise's result. */
export interface Payload extends Source {
  /** What the user has given, by its JSON. */
  given: Map<string, unknown>;
  /** It is in `samples`, and so gets no other values. */
  isFixed: boolean;
}

/** An analog pin, or a control. */
export interface Dial extends Source {
  range: Range;
  stepFor(value: unknown): string;
}

const keyOf = (value: unknown): string => JSON.stringify(value) ?? '';

/** The user's first, then the usual one and those that got past a comparison. */
export function valuesOf({ given, isFixed, found, slot }: Payload): unknown[] {
  if (isFixed) return [...given.values()];
  const variants = variantsOf(slot);
  // What was found may be of a shape that has since turned out to be wrong.
  const fitting = found.values().filter((value) => slot.fits(value));
  const all = [...given.values(), variants[0], ...fitting, ...variants];
  return [...new Map(all.map((value) => [keyOf(value), value])).values()];
}

const withStep = ({ preamble, steps }: Path, at: number, step: string): Path => ({
  preamble,
  steps: steps.with(at, step),
});

const fieldsOf = (event: AnyEventObject): object =>
  Object.fromEntries(Object.entries(event).filter(([key]) => key !== 'type'));

export class Sources {
  readonly knowledge: Knowledge = { version: 0 };
  readonly events = new Map<string, Payload>();
  readonly dials = new Map<string, Dial>();
  readonly input: Payload;
  readonly #declared: Map<string, Shape>;
  readonly #results = new Map<string, Payload>();
  readonly #outputs: Map<string, Shape>;

  constructor(types: MachineTypes, samples: Samples, tours: Step[]) {
    this.#declared = new Map(types.events);
    this.#outputs = new Map(types.outputs);
    const slot = new Slot(types.input, this.knowledge, undefined, true);
    this.input = this.#payload(slot, ({ preamble }) => {
      const start = startIn(preamble, MACHINE_PARTS);
      const withInput = (input: unknown, { steps }: Path): Path => ({
        preamble: machinePreamble({ ...start, input }),
        steps,
      });
      return [{ value: start.input, with: withInput }];
    });
    this.input.canLack = true;

    const give = (payload: Payload, value: unknown, isFixed: boolean): void => {
      payload.given.set(keyOf(value), value);
      payload.isFixed ||= isFixed;
      payload.slot.follow(value);
    };
    if ('input' in samples) give(this.input, samples.input, true);
    for (const event of samples.events ?? []) give(this.event(event.type), fieldsOf(event), true);
    for (const step of tours) {
      if (step.type === 'input') give(this.input, startOf([step]).input, false);
      else if (step.event) give(this.event(step.event.type), fieldsOf(step.event), false);
    }
  }

  event(type: string): Payload {
    if (!this.events.has(type)) {
      const slot = new Slot(this.#declared.get(type) ?? ANY_FIELDS, this.knowledge);
      const head = sendStep({ type });
      const usesIn = ({ steps }: Path): Use[] =>
        steps.flatMap((step, at): Use[] => {
          if (step !== head && !step.startsWith(`${head} `)) return [];
          const value = fieldsOf(parseLine(step, undefined, MACHINE_PARTS)!.event!);
          const withFields = (fields: unknown, path: Path): Path =>
            withStep(path, at, sendStep({ ...(fields as object), type }));
          return [{ value, with: withFields }];
        });
      this.events.set(type, this.#payload(slot, usesIn));
    }
    return this.events.get(type)!;
  }

  result(actor: string): Payload {
    if (!this.#results.has(actor)) {
      const slot = new Slot(this.#outputs.get(actor) ?? UNKNOWN, this.knowledge);
      const head = resolveStep(actor);
      const usesIn = ({ steps }: Path): Use[] =>
        steps.flatMap((step, at): Use[] => {
          if (step !== head && !step.startsWith(`${head} `)) return [];
          const json = withoutComment(step.slice(head.length)) && step.slice(head.length);
          const withResult = (result: unknown, path: Path): Path =>
            withStep(path, at, resolveStep(actor, result));
          return [{ value: json ? JSON.parse(json) : undefined, with: withResult }];
        });
      this.#results.set(actor, this.#payload(slot, usesIn));
    }
    return this.#results.get(actor)!;
  }

  /** `head` is its step without the value, such as `pin A5`. */
  dial(head: string, range: Range, initial: number): Dial {
    if (!this.dials.has(head)) {
      const stepFor = (value: unknown): string => `${head} ${value as number}`;
      const usesIn = ({ steps }: Path): Use[] => {
        const at = steps.findLastIndex((step) => step.startsWith(`${head} `));
        const withValue = (value: unknown, path: Path): Path =>
          at < 0
            ? { ...path, steps: [stepFor(value), ...path.steps] }
            : withStep(path, at, stepFor(value));
        const value = at < 0 ? initial : parseFloat(steps[at].slice(head.length));
        return [{ value, with: withValue }];
      };
      const slot = new Slot([{ kind: 'number' }], this.knowledge);
      this.dials.set(head, { slot, found: new Found(), range, stepFor, usesIn });
      this.knowledge.version++;
    }
    return this.dials.get(head)!;
  }

  #payload(slot: Slot, usesIn: Source['usesIn']): Payload {
    const given = new Map<string, unknown>();
    const isSample = (value: unknown): boolean => given.has(keyOf(value));
    return { slot, usesIn, given, isSample, found: new Found(), isFixed: false };
  }
}
