// What the compiler knows about the one machine that it is writing.
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { statesOf } from '../../chart/model.ts';
import { inlineOnce, type Expression, type Inlined, type InlineOptions } from './inline.ts';
import type { Marks } from './marks.ts';
import { KEPT, mayRead } from '../check/usage.ts';
import type { Values } from './values.ts';

export type Node = AnyStateNode;
export type Transition = Omit<AnyTransitionDefinition, 'eventType'> & { eventType: string };

/** Costlier ways of writing a chart, each used only if the chart could tell the difference. */
export interface Needs {
  /** Something keeps the context, so `assign` must make a new one. */
  copiedContext: boolean;
  /** Something can see the types of XState's own events, so they are spelt out in full. */
  eventNames: boolean;
}

/** The node, then its parent, and so on to the root. */
export const lineage = (node: Node): Node[] => [node, ...(node.parent ? lineage(node.parent) : [])];

export const isBelow = (node: Node, ancestor: Node): boolean =>
  node !== ancestor && lineage(node).includes(ancestor);

export class Chart {
  readonly nodes: Node[];
  /** It has one active leaf at a time, and no memory of earlier ones. */
  readonly isSimple: boolean;
  /** Variables that the generated statements use for a moment. */
  readonly scratch = new Set<string>();
  /** Set while writing code whose event may be one of XState's own. */
  underOwnEvent = false;
  readonly childIds: string[];

  constructor(
    readonly machine: AnyStateMachine,
    readonly values: Values,
    readonly needs: Needs,
    /** The name of the compiled logic that an `invoke` starts. */
    readonly nameLogic: (logic: object) => string,
    readonly marks?: Marks,
  ) {
    this.nodes = statesOf(machine.root);
    this.isSimple = !this.nodes.some(({ type }) => type === 'parallel' || type === 'history');
    this.childIds = [...new Set(this.nodes.flatMap((node) => node.invoke.map(({ id }) => id)))];
  }

  /** An implementation, or a value that stands in for one, as code. */
  resolve(implementation: unknown, options?: InlineOptions): Inlined {
    if (typeof implementation !== 'function') {
      return { code: this.values.write(implementation), context: [], event: [] };
    }
    const result = inlineOnce(this.values, implementation, options);
    this.note(result);
    return result;
  }

  note({ context, event }: Expression): void {
    if (context.includes(KEPT)) this.needs.copiedContext = true;
    if (this.underOwnEvent && (mayRead(event, 'type') || mayRead(event, 'actorId'))) {
      this.needs.eventNames = true;
    }
  }

  /** Short stand-ins for XState's long names. No event of a user's starts with this character. */
  childKey(id: string): string {
    return '\x01' + this.childIds.indexOf(id).toString(36);
  }

  /** States at one depth are never active together in a simple chart, so they share their keys. */
  timerKey(node: Node, eventType: string): string {
    if (this.needs.eventNames) return eventType;
    const index = timersOf(node).indexOf(eventType);
    return (
      '\x02'.repeat(index + 1) +
      (this.isSimple ? node.path.length : this.nodes.indexOf(node)).toString(36)
    );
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

  useScratch(name: string): string {
    this.scratch.add(name);
    return name;
  }
}

/** The types of the events that a state's `after` sets timers for. */
export const timersOf = (node: Node): string[] => [
  ...new Set(node.after.map(({ eventType }: Transition) => eventType)),
];
