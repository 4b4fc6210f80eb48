// Faults as moves: actors that fail or hang, parts that are unplugged, power cuts and jumps of the clock.
import type { AnyStateMachine, InspectionEvent } from 'xstate';
import { transitionId } from '../../../tools/chart/model.ts';
import { InjectedFault } from '../../../tools/errors/injected-fault.ts';
import {
  LONGEST_WAIT_MS,
  type Move,
  type Path,
  type Random,
  type Subject,
} from '../../../tools/explorer/subject.ts';
import { ERROR_OF } from '../../node/actor-faults.ts';
import { InternalError } from '../../node/espruino/errors.ts';
import type { NodeMachine } from '../../node/node-machine.ts';
import { setStep } from '../../node/parts/circuit.ts';
import { faultStep, isActorFault } from '../../node/parts/faults.ts';
import type { Rules } from '../../node/rule-type.ts';
import { parseLine } from '../../node/scenario/parse.ts';
import type { Faults, Harness } from '../harness.ts';
import type { Plan } from '../plan.ts';
import { activeIn, ActorMoves, hasTimeout } from './actor-moves.ts';
import { blame, Unhandled } from './blame.ts';
import { ClockMoves } from './clock-moves.ts';
import { Hangs } from './hangs.ts';
import type { Played } from './waiting.ts';

const WEIGHT = { unplug: 0.03, plugIn: 0.3, powerCut: 0.02 };
/** To a board, one of these that is unplugged is one that is at rest. */
const PASSIVE = ['button', 'LED', 'potentiometer'];
const UNPLUGGING = /^set \S+\.plugged 0$/;

const REASONS = {
  hang: 'nothing in the chart ends the wait for a promise that hangs. An `after` would.',
  result: 'this followed a result that was made up for a promise, which may never give it.',
  unplug: 'nothing in the chart handles a part that is unplugged.',
};

/** What the runs of one search have learnt between them. */
interface Knowledge {
  /** Its systems have no faults among their moves, and throw their errors as they are. */
  plain: Subject<Harness>;
  actors: ActorMoves;
  clock: ClockMoves;
  hangs: Hangs;
  /** The transitions that have been taken with every part in place. */
  ordinary: Set<string>;
}

class RunFaults implements Faults {
  readonly #played: Played[] = [];
  /** The chart has answered an unplugging once it handles an error, or takes a transition that needs it. */
  readonly #unplugged = new Map<Played, Set<string>>();
  /** Those that actors have sent to their parents, each with the unplugging before it. */
  readonly #errors = new Map<unknown, Played>();
  #latest?: Played;
  #hasJumped = false;
  #isDisturbed = false;
  system!: Harness<NodeMachine>;

  constructor(
    private readonly known: Knowledge,
    private readonly preamble: string[],
  ) {}

  hear(event: InspectionEvent): void {
    const latest = this.#latest;
    if (event.type === '@xstate.microstep') {
      const taken = latest ? this.#unplugged.get(latest)! : this.known.ordinary;
      for (const each of event._transitions) taken.add(transitionId(each));
    } else if (latest && event.type === '@xstate.event' && event.event.type.startsWith(ERROR_OF)) {
      const error: unknown = event.event.error;
      if (!(error instanceof InjectedFault)) this.#errors.set(error, latest);
    }
  }

  during(line: string | undefined, work: () => void): void {
    const { known, preamble } = this;
    const { device, clock } = this.system;
    const step: Played = { line: line ?? '' };
    if (line) this.#played.push(step);
    if (UNPLUGGING.test(step.line)) this.#unplugged.set((this.#latest = step), new Set());
    const isJump = step.line.startsWith('clock ');
    this.#hasJumped = isJump || (this.#hasJumped && line !== 'power-cycle');
    this.#isDisturbed ||= isJump || step.line.includes('.plugged ');
    const before = device.readClock();
    const noteJump = (): void => {
      if (!isJump) return;
      const ms = device.readClock() - before;
      const skipped = device.clock.dueTimes.filter((due) => due <= clock.now() + ms);
      if (!skipped.length) return;
      const lastDue = Math.max(...skipped);
      Object.assign(step, { skippedMs: ms, lastDue, spanMs: lastDue - clock.now() });
    };
    try {
      known.clock.during(step.line, work);
    } catch (error) {
      noteJump();
      const run = { subject: known.plain, preamble, steps: this.#judged(error) };
      throw blame(run, error, clock.now());
    }
    noteJump();
    known.hangs.learn(device);
  }

  inForce(): string {
    const { armed, hung, running } = this.system.device.faults;
    if (!armed.size && !hung.size && !this.#isDisturbed) return '';
    return [
      ...[...armed].map(([name, all]) => faultStep(all[0], name, all.length)),
      ...running.flatMap((child) => (hung.has(child) ? `hung ${hung.get(child)}` : [])),
      ...this.#partsOut().map((name) => `unplugged ${name}`),
      ...(this.#hasJumped ? ['clock'] : []),
    ]
      .map((fault) => `; ${fault}`)
      .join('');
  }

  moves(random?: Random): Move[] {
    const { known, system } = this;
    const { device } = system;
    const out = this.#partsOut();
    const plugs = out.length
      ? out.map((name) => ({ steps: [setStep(name, 'plugged', 1)], weight: WEIGHT.plugIn }))
      : device.circuit.parts
          .filter(({ kind = '', controls }) => controls.plugged && !PASSIVE.includes(kind))
          .map(({ name }) => ({ steps: [setStep(name, 'plugged', 0)], weight: WEIGHT.unplug }));
    // With BTN down, no program would start.
    const canRestart = device.outlastsPower && !device.circuit.isButtonDown;
    return [
      ...known.actors.at(device, canRestart || !this.#played.length, random),
      ...known.clock.at(device.readClock(), (step) => this.#again(step), random),
      ...(random ? [] : known.hangs.at(device)),
      ...plugs,
      ...(canRestart ? [{ steps: ['power-cycle'], weight: WEIGHT.powerCut }] : []),
    ];
  }

  /** What would do here as this step did elsewhere. Undefined if nothing would. */
  #again(step: string): string[] | undefined {
    const { device, parts } = this.system;
    if (step.startsWith('wait ')) {
      const ms = this.system.glance();
      return ms === undefined ? undefined : [`wait ${Math.min(ms, LONGEST_WAIT_MS)}`];
    }
    if (!step.startsWith('send ')) return [];
    const { type } = parseLine(step, undefined, parts)!.event!;
    const types = activeIn(device.actor).flatMap(({ transitions }) => [...transitions.keys()]);
    return types.some((each) => each === type || each.endsWith('*')) ? [step] : undefined;
  }

  #partsOut(): string[] {
    if (!this.#isDisturbed) return [];
    const states = Object.entries(this.system.device.circuit.read());
    return states.filter(([, { plugged }]) => plugged === 0).map(([name]) => name);
  }

  /** The steps so far, with those faults marked that the chart has not answered. */
  #judged(error: unknown): Played[] {
    const { device } = this.system;
    const { hung, running } = device.faults;
    const stuck = running
      .filter((child) => hung.has(child) && !hasTimeout(child))
      .filter((child) => !this.known.hangs.isForbidden(device, child, error));
    const hangs = stuck.map((child) => faultStep('hang', hung.get(child)!));
    const handled = [...this.#errors].filter(([each]) => each !== error).map(([, step]) => step);
    const isAnswered = (step: Played): boolean =>
      // The bus's own complaint has got through, whatever was handled elsewhere.
      !(error instanceof InternalError) &&
      (handled.includes(step) ||
        [...this.#unplugged.get(step)!].some((id) => !this.known.ordinary.has(id)));
    return this.#played.map((step) => {
      if (step.line.startsWith('resolve ')) return { ...step, unanswered: REASONS.result };
      if (hangs.includes(step.line)) return { ...step, unanswered: REASONS.hang };
      const isIgnored = this.#unplugged.has(step) && !isAnswered(step);
      return isIgnored ? { ...step, unanswered: REASONS.unplug } : step;
    });
  }
}

/** Adds faults to the moves of a subject whose devices run `machine`. */
export function withFaults(
  plain: Subject<Harness>,
  machine: AnyStateMachine,
  rules: Rules = {},
): Subject<Harness> {
  const hasDeadlines = Object.values(rules).some((rule) => typeof rule !== 'function');
  const known = {
    plain,
    actors: new ActorMoves(machine, hasDeadlines),
    clock: new ClockMoves(),
    hangs: new Hangs(rules),
    ordinary: new Set<string>(),
  };
  return {
    ...plain,
    create(preamble, inspect) {
      const faults = new RunFaults(known, preamble);
      const system = plain.create(preamble, (event) => (faults.hear(event), inspect(event)));
      faults.system = system as Harness<NodeMachine>;
      return Object.assign(system, { injected: faults });
    },
  };
}

export const faultWarning: NonNullable<Plan['warning']> = ({ error, path }, failsAlike) => {
  if (error instanceof Unhandled) return error.reason;
  // What passed for an answer to the fault, or for a rule about it, has since been seen without it.
  const fault = path.steps.findLast((line) => UNPLUGGING.test(line) || line.startsWith('hang '));
  if (!fault || failsAlike(path)) return undefined;
  return UNPLUGGING.test(fault) ? REASONS.unplug : REASONS.hang;
};

/** Compiled code has lost its actors' names, so it gets the rest. The same path, if it has none. */
export function withoutActorFaults(path: Path): Path {
  const steps = path.steps.filter((line) => !isActorFault(line));
  return steps.length < path.steps.length ? { ...path, steps } : path;
}
