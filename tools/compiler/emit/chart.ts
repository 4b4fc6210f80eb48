// What the compiler knows about the one machine that it is writing.
import type * as t from '@babel/types';
import type { AnyStateMachine } from 'xstate';
import { answers } from '../read/events.ts';
import type { Features } from '../read/features.ts';
import type { Node, Transition } from '../read/model.ts';
import { numberOf, timersOf } from '../read/nodes.ts';
import { type Inventory, type Tables } from '../read/tables.ts';
import { hasEventless } from '../read/tree-moves.ts';
import { KEPT, mayRead } from '../read/usage.ts';
import { id, keyOf } from '../build.ts';
import { inline, type Expression, type Inlined, type InlineOptions } from './inline.ts';
import type { Marks } from './marks.ts';
import type { Operation } from './operation.ts';
import type { Values } from './values.ts';
import { isDynamic } from '../read/inventory.ts';
import { remembered } from '../remembered.ts';

/** Costlier ways of writing a chart, each used only if the chart could tell the difference. */
interface Needs {
  /** Something keeps or changes the context, so `assign` must make a new one. */
  copiedContext: boolean;
  /** Something can see the types of XState's own events, so they are written in full. */
  eventNames: boolean;
  /** Something keeps or changes an event, so one that is written out must stay one object. */
  sameEvents: boolean;
  /** The types of the events that the chart raises; undefined stands for any. */
  raised: Set<string | undefined>;
}

/** What all the machines of a program have in common. */
export interface ProgramFacts {
  values: Values;
  features: Features;
  /** The program is small enough to spend bytes on speed. */
  hasRoom: boolean;
  marks?: Marks;
  alwaysTable?: boolean;
  /** The machines that have many actors at once. */
  crowded: Set<unknown>;
}

export class Chart {
  readonly machine: AnyStateMachine;
  readonly values: Values;
  readonly features: Features;
  /** Its actors share its functions. */
  readonly isShared: boolean;
  readonly nodes: Node[];
  readonly tables: Tables;
  /** It has one active leaf at a time, and no memory of earlier ones. */
  readonly isSimple: boolean;
  /** It has actions that the runtime works out. */
  readonly isDynamic: boolean;
  /** Its `maxIterations`, if it has any. */
  readonly limit?: number;
  readonly childIds: string[];
  readonly eventlessLeaves: Node[];
  /** In a tree chart: something can tell whether a microstep changed it. */
  readonly counts: boolean;
  /** Grows as the chart is written, which is then written again. */
  readonly needs: Needs;
  /** Variables that the generated statements use for a moment. */
  readonly scratch = new Set<string>();
  /** It was last written as a table. */
  isTable = false;
  #mayBeOwnEvent = false;
  /** A chart asks for one implementation many times: once for each state that inherits it. */
  readonly #inlined = new Map<object, Map<string, Inlined>>();

  constructor(
    { states, tables }: Inventory,
    readonly facts: ProgramFacts,
  ) {
    this.nodes = states.map(({ node }) => node);
    this.machine = this.nodes[0].machine;
    this.values = facts.values;
    this.features = facts.features;
    this.tables = tables;
    this.isSimple = !this.nodes.some(({ type }) => type === 'parallel' || type === 'history');
    this.isShared = this.isSimple && facts.crowded.has(this.machine);
    this.isDynamic = isDynamic(states);
    this.childIds = [...new Set(this.nodes.flatMap((node) => node.invoke.map(({ id }) => id)))];
    this.eventlessLeaves = this.nodes.filter(hasEventless);
    this.counts = facts.features.snapshots || this.eventlessLeaves.length > 0;
    const limit = this.machine.options?.maxIterations;
    if (Number.isFinite(limit)) this.limit = Math.floor(limit!);
    this.needs = {
      copiedContext: this.isDynamic,
      eventNames: facts.features.sendsOwnEvents,
      sameEvents: false,
      raised: new Set(),
    };
  }

  /** An implementation, or a value that stands in for one, as code. */
  resolve(implementation: unknown, options: InlineOptions): Inlined {
    if (typeof implementation !== 'function') {
      return { code: this.values.write(implementation), context: [], event: [] };
    }
    const known = remembered(this.#inlined, implementation, () => new Map<string, Inlined>());
    const key = keyOf([options.role, options.params, options.resultMatters ?? true]);
    const inlined = remembered(known, key, () => inline(this, implementation, options));
    this.note(inlined);
    return inlined;
  }

  note({ context, event }: Omit<Expression, 'code'>): void {
    if (context.includes(KEPT)) this.needs.copiedContext = true;
    if (event.includes(KEPT)) this.needs.sameEvents = true;
    if (this.#mayBeOwnEvent && (mayRead(event, 'type') || mayRead(event, 'actorId'))) {
      this.needs.eventNames = true;
    }
  }

  /** Writes code whose event may be one of XState's own, or cannot be. */
  underOwnEvent<T>(mayBe: boolean, write: () => T): T {
    const outer = this.#mayBeOwnEvent;
    this.#mayBeOwnEvent = mayBe;
    const written = write();
    this.#mayBeOwnEvent = outer;
    return written;
  }

  /** `type` is undefined if it is computed. */
  raising(type: string | undefined, code: t.Expression): Operation {
    this.needs.raised.add(type);
    return { kind: 'raise', code };
  }

  /** Whether a transition for `descriptor` may be taken in a later microstep than an event's first. */
  mayFollow(descriptor: string): boolean {
    return !descriptor || [...this.needs.raised].some((type) => !type || answers(descriptor, type));
  }

  /** Stands in for XState's long names. No event of a user's starts with this character. */
  childKey(id: string): string {
    return '\x01' + (this.features.refs ? id : this.childIds.indexOf(id).toString(36));
  }

  /**
   * In a simple chart, states at one depth are never active together, so they share their keys. A
   * history state can enter one twice, and the timer that is left behind must not pass for another's.
   */
  timerKey(node: Node, eventType: string): string {
    if (this.needs.eventNames) return eventType;
    const index = timersOf(node).indexOf(eventType);
    const place = this.isSimple ? node.path.length : numberOf(node);
    return '\x02'.repeat(index + 1) + place.toString(36);
  }

  /** The type that an event has on the device, if `node` waits for it under `descriptor`. */
  typeOf(node: Node, descriptor: string): string {
    if (this.needs.eventNames) return descriptor;
    if (timersOf(node).includes(descriptor)) return this.timerKey(node, descriptor);
    const child = this.childIds.find((id) => descriptor === `xstate.done.actor.${id}`);
    if (child !== undefined) return this.childKey(child);
    if (descriptor === '*' || /^xstate\.(?!done\.state\.[^*]*$)/.test(descriptor)) {
      this.needs.eventNames = true;
    }
    return descriptor;
  }

  /** The timer that sent an event needs no cancelling. */
  withoutFiredTimer(operations: Operation[], { source, eventType }: Transition): Operation[] {
    const fired = !this.features.sendsOwnEvents && this.typeOf(source, eventType);
    return operations.filter((one) => one.kind !== 'deferred' || one.timer !== fired);
  }

  /** Whether the chart has children whose errors can reach it as events. */
  get hearsErrors(): boolean {
    return this.needs.eventNames && (this.childIds.length > 0 || this.tables.spawns);
  }

  /** Whether a `check` may ask what state the chart was in when the microstep began. */
  get isAskedState(): boolean {
    return this.isDynamic && this.features.uses.has('stateIn');
  }

  useScratch(name: string): t.Identifier {
    this.scratch.add(name);
    return id(name);
  }
}
