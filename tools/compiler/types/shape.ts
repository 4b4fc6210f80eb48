// A type, as far as JSON can hold its values. It is plain data, so that the cache can keep it.

export type Literal = string | number | boolean | null | undefined;

/** `S` stands for what is inside an object or a list. */
export type Form<S> =
  /** Without a value it is `undefined`, as a field that is left out. */
  | { kind: 'literal'; value?: Literal }
  /** `opaque` is what JSON cannot hold, such as a function or an actor. */
  | { kind: 'number' | 'string' | 'unknown' | 'opaque' }
  /** `others` is for any further key, as in a Record. */
  | { kind: 'object'; fields: Record<string, S>; others?: Shape }
  | { kind: 'list'; items: S[]; rest?: S };

/** A union. */
export type Shape = Form<Shape>[];

export const UNKNOWN: Shape = [{ kind: 'unknown' }];

/** What a machine declares that it is given. */
export interface MachineTypes {
  /** The fields of each type of event, without `type`. Missing if the events are not declared. */
  events?: [type: string, fields: Shape][];
  input: Shape;
  /** The result of each actor in `setup`, by its name. */
  outputs?: [name: string, output: Shape][];
  /** The types allow values that these shapes leave out, as a template allows any text. */
  isPartial?: boolean;
}
