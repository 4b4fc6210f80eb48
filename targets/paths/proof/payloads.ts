// Every event and every input that a machine can be given, where those can be listed.
import type { AnyEventObject, AnyStateNode } from 'xstate';
import { statesOf } from '../../../tools/chart/model.ts';
import type { Form, MachineTypes, Shape } from '../../../tools/compiler/types/shape.ts';
import { Unprovable } from '../../../tools/explorer/exhaust.ts';
import { sendStep } from '../../node/parts/actor.ts';
import type { Values } from '../values/index.ts';

type Fields = Record<string, unknown>;

const MOST_VALUES = 256;

function combinations(fields: [string, unknown[]][]): Fields[] | undefined {
  if (fields.reduce((count, [, { length }]) => count * length, 1) > MOST_VALUES) return undefined;
  return fields.reduce<Fields[]>(
    (all, [key, values]) => all.flatMap((rest) => values.map((it) => ({ ...rest, [key]: it }))),
    [{}],
  );
}

/** Undefined if there are too many. */
function valuesIn(shape: Shape): unknown[] | undefined {
  const all = shape.map((form) => {
    if (form.kind === 'literal') return [form.value];
    if (form.kind !== 'object' || form.others) return undefined;
    const fields = listed(form.fields);
    return fields.length === Object.keys(form.fields).length ? combinations(fields) : undefined;
  });
  return all.every(Boolean) ? all.flat() : undefined;
}

/** The fields whose values can be listed. */
const listed = (fields: Record<string, Shape>): [string, unknown[]][] =>
  Object.entries(fields).flatMap(([key, shape]): [string, unknown[]][] => {
    const values = valuesIn(shape);
    return values ? [[key, values]] : [];
  });

function whyNotListed(name: string, shape: Shape = []): string {
  const has = (wanted: Form<Shape>['kind']): boolean => shape.some(({ kind }) => kind === wanted);
  if (!shape.length || has('unknown')) return `${name} has no type and no sample`;
  if (has('number')) return `${name} can be any number`;
  return `${name} can ${has('string') ? 'be any text' : 'have too many values'}`;
}

export class Payloads {
  /** The user's samples have stood in for all values. */
  usesSamples = false;
  /** The events that the chart takes, and that only the machine itself was left to send. */
  readonly ownEvents = new Set<string>();
  readonly #declared: Map<string, Shape>;

  constructor(
    private readonly types: MachineTypes,
    private readonly values: Values,
  ) {
    this.#declared = new Map(types.events);
  }

  inputs(): unknown[] {
    const { isFixed, given } = this.values.sources.input;
    this.usesSamples ||= isFixed;
    const inputs = isFixed
      ? [...given.values()]
      : !this.types.isPartial && valuesIn(this.types.input);
    if (!inputs) throw new Unprovable(whyNotListed('the input', this.types.input));
    return inputs;
  }

  /** The steps that send whatever these states of the root could take. */
  sends(states: AnyStateNode[]): string[] {
    // Even an event that no state takes has the guards of `always` asked again.
    const isAnyHeard = states.some(({ always }) => always);
    const takers = isAnyHeard ? statesOf(states[0].machine.root) : states;
    const taken = takers.flatMap(({ transitions }) => [...transitions.keys()]);
    if (isAnyHeard) taken.push(...this.#declared.keys());
    const types = taken.flatMap((type) => {
      if (type.startsWith('xstate.')) return [];
      if (!type.endsWith('*')) return [type];
      if (this.#declared.size && !this.types.isPartial) return [...this.#declared.keys()];
      throw new Unprovable(`\`${type}\` takes events of any name`);
    });
    return [...new Set(types)].flatMap((type) => {
      if (!this.values.isSent(type)) return (this.ownEvents.add(type), []);
      return this.#fieldsOf(type).map((fields) => sendStep({ ...fields, type }));
    });
  }

  /** A field that cannot be listed is left out, which is as good as any value until it is read. */
  guarded(event: AnyEventObject, doubt: (reason: string) => void): AnyEventObject {
    const { type } = event;
    if (this.values.sources.event(type).isFixed) return event;
    const forms = this.#formsOf(type);
    const open = new Map(
      forms.flatMap(({ fields }) =>
        Object.entries(fields).filter(([, shape]) => !this.#canList(shape)),
      ),
    );
    const isOpen = !forms.length || this.types.isPartial || forms.some(({ others }) => others);
    if (!isOpen && !open.size) return event;
    const look = (key: string | symbol): void => {
      if (typeof key === 'symbol' || key === 'type') return;
      if (open.has(key) || (isOpen && !(key in event)))
        doubt(whyNotListed(`\`${type}.${key}\``, open.get(key)));
    };
    return new Proxy(event, {
      get: (target, key): unknown => (look(key), Reflect.get(target, key)),
      has: (target, key) => (look(key), Reflect.has(target, key)),
      getOwnPropertyDescriptor: (target, key) => (
        look(key),
        Reflect.getOwnPropertyDescriptor(target, key)
      ),
      ownKeys(target) {
        for (const key of open.keys()) look(key);
        doubt(whyNotListed(`\`${type}\``));
        return Reflect.ownKeys(target);
      },
    });
  }

  #canList(shape: Shape): boolean {
    return !this.types.isPartial && !!valuesIn(shape);
  }

  #formsOf(type: string): Extract<Form<Shape>, { kind: 'object' }>[] {
    return (this.#declared.get(type) ?? []).filter((form) => form.kind === 'object');
  }

  #fieldsOf(type: string): Fields[] {
    const { isFixed, given } = this.values.sources.event(type);
    const forms = this.#formsOf(type);
    if (isFixed) {
      const samples = [...given.values()] as Fields[];
      // A bare sample of an event that has no fields leaves nothing out.
      this.usesSamples ||=
        !forms.length || forms.some(({ fields, others }) => others || Object.keys(fields).length);
      return samples;
    }
    if (!forms.length) return [{}];
    return forms.flatMap(({ fields }) => {
      const all = combinations(this.types.isPartial ? [] : listed(fields));
      if (!all) throw new Unprovable(`\`${type}\` can have too many values`);
      return all;
    });
  }
}
