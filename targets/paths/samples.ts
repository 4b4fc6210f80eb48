// The events and the input that a machine is given: the user's samples, or else guesses.
import type { AnyEventObject, AnyStateMachine } from 'xstate';
import { z } from 'zod';
import { UserError } from '../../tools/errors/user-error.ts';
import { pick } from '../../tools/explorer/pick.ts';
import type { Move, Path, Random } from '../../tools/explorer/subject.ts';
import { sendStep } from '../node/parts/actor.ts';
import { examine } from '../node/program/evaluate.ts';
import type { Program } from '../node/program/program.ts';
import { startOf, type Step } from '../node/scenario/parse.ts';
import { guessObjects, guessValues } from './guess.ts';

const EXPORT = z.strictObject({
  input: z.json().optional(),
  events: z.array(z.object({ type: z.string().min(1) }).catchall(z.json())).optional(),
});

/** Stands for the input among the types of event, none of which is empty. */
const INPUT = '';

/** Input that is only read as `input?.x`, `input ?? x` or with a default is optional. */
function needsInput({ config }: AnyStateMachine, code: string): boolean {
  // The first event carries it too.
  if (/\bevent\.input\.\w/.test(code)) return true;
  const source = typeof config.context === 'function' ? String(config.context) : '';
  return /\binput\b/.test(source) && !/\binput(\?\.| \?\?| \|\|| \? | = )/.test(source);
}

export class Samples {
  /** Lines of scenarios, by the type of their event. */
  readonly #events = new Map<string, Set<string>>();
  readonly #inputs: unknown[] = [];
  /** The fields that the machine has looked for in what had no sample. */
  readonly #fields = new Map<string, Set<string>>();
  readonly #guesses = new Map<string, Move[]>();
  readonly #values = new Map<string, unknown[]>();
  /** What each line that was made up here stands for. */
  readonly #madeUp = new Map<string, string>();
  readonly #guessesInput: boolean;
  readonly #code: string;
  #isListening = false;

  constructor(program: Program, machine: AnyStateMachine, toured: Step[]) {
    // The bundler's helpers, which come before the first file's name, would suggest `value: true`.
    this.#code = program.code.slice(program.code.indexOf('\n// ') + 1);
    const { data, error } = EXPORT.safeParse(examine(program).samples ?? {});
    if (!data) {
      throw new UserError(
        `${program.path}: ${['samples', ...error.issues[0].path].join('.')} is not valid. Give plain JSON data, as in:\n` +
          "  export const samples = { input: { ms: 500 }, events: [{ type: 'set', to: 21 }] };",
      );
    }
    if ('input' in data) this.#inputs.push(data.input);
    const events: AnyEventObject[] = [...(data.events ?? [])];
    for (const step of toured) {
      if (step.type === 'input') this.#inputs.push(startOf([step]).input);
      else if (step.event) events.push(step.event);
    }
    for (const event of events)
      this.#events.set(
        event.type,
        (this.#events.get(event.type) ?? new Set<string>()).add(sendStep(event)),
      );
    this.#guessesInput = !this.#inputs.length && needsInput(machine, this.#code);
  }

  get types(): string[] {
    return [...this.#events.keys()];
  }

  /** Grows as more is learnt. */
  get fieldCount(): number {
    return [...this.#fields.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** What has been guessed, such as `set (to)`. */
  get guessed(): string[] {
    const names = [...this.#fields].map(
      ([type, fields]) => `${type || 'the input'} (${[...fields].join(', ')})`,
    );
    return this.#guessesInput && !this.#fields.has(INPUT) ? ['the input', ...names] : names;
  }

  /** What it may be started with. */
  get inputs(): unknown[] {
    if (!this.#guessesInput) return this.#inputs.length ? this.#inputs : [undefined];
    return guessObjects(this.#code, [...(this.#fields.get(INPUT) ?? [])]);
  }

  /** With `random`, there is one more guess, which may take values from the context. */
  movesFor(type: string, random?: Random, context: unknown[] = []): Move[] {
    const given = this.#events.get(type);
    if (given) return [...given].map((step) => ({ steps: [step], weight: 1 / given.size }));
    const fields = [...(this.#fields.get(type) ?? [])];
    if (!this.#guesses.has(type)) {
      const objects = guessObjects(this.#code, fields);
      this.#guesses.set(
        type,
        objects.map((each) => this.#guess(type, each, 1 / objects.length)),
      );
    }
    const moves = this.#guesses.get(type)!;
    if (!random || !fields.length) return moves;
    const valueOf = (field: string): unknown => {
      if (!this.#values.has(field)) this.#values.set(field, guessValues(this.#code, field));
      const guess = pick(this.#values.get(field)!, random);
      return pick(
        [guess, guess, ...context.filter((value) => typeof value === typeof guess)],
        random,
      );
    };
    return [
      ...moves,
      this.#guess(type, Object.fromEntries(fields.map((field) => [field, valueOf(field)])), 1),
    ];
  }

  /** The same data, which notes the fields that it is asked for and lacks. */
  watched<T>(type: string | undefined, data: T): T {
    const key = type ?? INPUT;
    if (type === undefined ? !this.#guessesInput : this.#events.has(type)) return data;
    return new Proxy(data as T & object, {
      get: (target, field): unknown => {
        if (
          typeof field === 'string' &&
          !(field in target) &&
          !/^(then|toJSON)$/.test(field) &&
          this.#isListening
        ) {
          this.#fields.set(key, (this.#fields.get(key) ?? new Set<string>()).add(field));
          this.#guesses.delete(key);
        }
        return Reflect.get(target, field);
      },
    });
  }

  /** Only what is asked during `work` is the machine's own asking. */
  listening(work: () => void): void {
    this.#isListening = true;
    try {
      work();
    } finally {
      this.#isListening = false;
    }
  }

  /** Whether the machine may never be given what this path gives it. */
  hasGuess({ steps }: Path, isMadeUp: (type: string) => boolean): boolean {
    const types = steps.flatMap((step) => this.#madeUp.get(step) ?? []);
    return this.#guessesInput || types.some((type) => this.#fields.has(type) || isMadeUp(type));
  }

  #guess(type: string, fields: object, weight: number): Move {
    const step = sendStep({ ...fields, type });
    this.#madeUp.set(step, type);
    return { steps: [step], weight };
  }
}
