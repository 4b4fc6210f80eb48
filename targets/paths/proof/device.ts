// A machine on the mock target whose whole state can be read.
import type { AnyActor, AnyActorRef, AnyEventObject } from 'xstate';
import type { Xstate } from '../../../tools/chart/studio/built-in.ts';
import { makeMachine, STUDIO_MODULE } from '../../../tools/chart/studio/make.ts';
import { withLoopsLimited } from '../../../tools/errors/endless-loop.ts';
import { Unprovable } from '../../../tools/explorer/exhaust.ts';
import type { Globals } from '../../node/espruino/boot.ts';
import { NodeMachine, type NodeMachineOptions } from '../../node/node-machine.ts';
import { Actors } from './actors.ts';
import { Board } from './board.ts';
import { HOOKS, type Hooks } from './closures.ts';
import { fingerprint, type Description } from './fingerprint.ts';
import { Notes } from './notes.ts';

/** Of transitions, timers and promises' handlers, in one step. */
const MOST_WORK = 10_000;

/** What the runs of one proof share. */
export interface Survey {
  /** Those that the program uses, such as `Math.min`. */
  globals: Set<string>;
  /** The pins whose levels the program has read from outside, and those that the rules have. */
  pinsRead: Set<string>;
  pinsJudged: Set<string>;
  /** Gives an event that tells `doubt` if what is not known of it is read. */
  guarded(event: AnyEventObject, doubt: (reason: string) => void): AnyEventObject;
}

export class WholeMachine extends NodeMachine {
  /** The first thing that has ruled out a proof. */
  #obstacle?: string;
  #work = 0;
  /** The global ones, on which a program could hang things. */
  #functions: object[] = [];
  #notes!: Notes;
  #actors!: Actors;
  #board!: Board;
  #module!: { exports: { rules?: unknown } };

  constructor(
    options: NodeMachineOptions,
    private readonly survey: Survey,
  ) {
    super({
      ...options,
      dropsEmitted: true,
      inspect: (event) => {
        this.#count();
        if (event.type === '@xstate.actor') this.#actors.meet(event.actorRef as AnyActorRef);
      },
    });
    const { queueJob, setTimeout } = this.clock;
    Object.assign(this.clock, {
      queueJob: (job: () => void) => (this.#count(), queueJob(job)),
      setTimeout: (callback: () => void, ms: number) => (this.#count(), setTimeout(callback, ms)),
    });
  }

  /** Does what takes no time. What follows an obstacle is not to be trusted, even a failure. */
  surely<T>(work: () => T): T {
    this.#work = 0;
    try {
      const result = withLoopsLimited(work);
      if (this.#work > MOST_WORK) this.doubt('a step may never end');
      if (!this.#obstacle) return result;
    } catch (error) {
      if (!this.#obstacle) throw error;
    }
    throw new Unprovable(this.#obstacle);
  }

  readonly doubt = (reason: string): void => void (this.#obstacle ??= reason);

  override send(event: AnyEventObject): void {
    super.send(this.survey.guarded(event, this.doubt));
  }

  /** All of it, but for how long each timer has left. */
  key(): string {
    const { armed, hung, started, running } = this.faults;
    const roots = [
      this.actor,
      this.#actors.running,
      this.#module.exports.rules,
      this.clock.ids.map((id) => this.#partsOfTimer(id)),
      this.#board.parts(),
      this.#functions,
      JSON.stringify([this.circuit.read(), Object.entries(this.espruino.readFiles()).sort()]),
      JSON.stringify([[...armed].sort(), [...started.keys()].sort()]),
      running.filter((child) => hung.has(child)),
    ];
    return fingerprint(roots, (value) => this.#describe(value));
  }

  protected override reset(globals: Globals, seed?: number): (bound: number) => number {
    const notes = (this.#notes = new Notes(this.clock, this.doubt));
    this.#actors = new Actors(notes);
    this.#board = new Board(this.espruino.interpreter!, notes, (pin) =>
      this.survey.pinsRead.add(pin),
    );
    return super.reset(
      Object.assign(globals, this.#board.globals, { [HOOKS]: this.#hooks() }),
      seed,
    );
  }

  protected override createActor(...given: Parameters<NodeMachine['createActor']>): AnyActor {
    // Here the globals are this boot's.
    globalThis.Promise = this.#notingWaits(Promise);
    this.#functions = [];
    for (const name of this.survey.globals) {
      const value = name
        .split('.')
        .reduce((it, key) => (it as Globals)?.[key], globalThis as unknown);
      if (typeof value === 'function')
        this.#functions.push(this.#notes.standFor(value, () => [name]));
    }
    const actor = super.createActor(...given);
    const rules = this.rules!;
    const check = rules.check.bind(rules);
    rules.check = (situation): void => {
      const { pin } = situation;
      situation.pin = (name): number => (this.survey.pinsJudged.add(name), pin(name));
      check(situation);
    };
    return actor;
  }

  #count(): void {
    if (++this.#work > MOST_WORK) throw new Error('The machines do not come to rest.');
  }

  /** Where an async function has got to cannot be read. It matters only while something can wake it. */
  #notingWaits(Base: PromiseConstructor): PromiseConstructor {
    const wait = (): unknown[] => (
      this.doubt('a promise can be left waiting, which a proof cannot follow'),
      []
    );
    return new Proxy(Base, {
      construct: (_, [executor]: [(...settlers: object[]) => void]) =>
        new Base((...settlers) =>
          executor(...settlers.map((it) => this.#notes.standFor(it, wait))),
        ),
    });
  }

  #partsOfTimer(id: number): unknown[] {
    const rule = this.rules!.owedAt(id);
    if (rule !== undefined) return ['deadline', rule];
    const parts = this.#notes.timers.get(id)?.() ?? this.#board.partsOfTimer(id);
    if (!parts) this.doubt('the board has a timer of its own running');
    return parts ?? [];
  }

  #describe(value: object): Description | undefined {
    const noted = this.#notes.descriptions.get(value)?.();
    const parts = noted ? undefined : this.#actors.partsOf(value);
    return noted ?? (parts && { parts });
  }

  #hooks(): Hooks {
    const [notes, actors, board] = [this.#notes, this.#actors, this.#board];
    return {
      closure(made, site, variables, name) {
        if (name) Object.defineProperty(made, 'name', { value: name });
        notes.descriptions.set(made as object, () => ({ parts: [site], variables: variables() }));
        return made;
      },
      plain: (value) => (board.isId(value) ? 1 : value),
      load: (require, module) => {
        this.#module = module;
        return (name: string): unknown => {
          if (name === 'Storage') return board.storage;
          if (/^xstate\b/.test(name)) return actors.watched(require(name) as Globals);
          if (name === STUDIO_MODULE) {
            const xstate = actors.watched(require('xstate') as Globals) as Xstate;
            const fromStudio = (chart: unknown, ...code: unknown[]): unknown =>
              makeMachine(chart, code, xstate);
            return { fromStudio: notes.standFor(fromStudio, () => [name]) };
          }
          notes.doubt(`the module ${name} may keep state that a proof cannot see`);
          return require(name);
        };
      },
    };
  }
}
