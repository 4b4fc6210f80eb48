// A place for a value in an event or in the input: what it may hold, and what is worth putting there.
import { UNKNOWN, type Form, type Shape } from '../../../tools/compiler/types/shape.ts';

export type Kind = 'number' | 'string' | 'boolean' | 'object' | 'list';
export type Key = string | number;

/** Text that is none of those that the code knows. */
export const OTHER_TEXT = 'text';
/** Values that are tried whatever the code does. The first is the usual one. */
const USUAL = { number: [1, 0, 100], string: [OTHER_TEXT, '', '1234'], unknown: [1, 0] };
const MOST_VALUES = 48;
const MOST_FIELDS = 32;
/** How far into a value with no declared type its shape is learnt. */
const DEEPEST = 5;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

const isKnown = (shape: Shape): boolean => !shape.some(({ kind }) => kind === 'unknown');

/** Shared by the slots of one machine. `version` grows whenever any of them learns anything. */
export interface Knowledge {
  version: number;
}

export class Slot {
  forms: Form<Slot>[];
  /** Its type was declared, and not learnt. */
  readonly isDeclared: boolean;
  /** Text or a list: all that has been read of it, both have. */
  isSequence = false;
  /** The code looks it up in a table. */
  isKey = false;
  /** Whether the machine does without it. Undefined until that has been tried. */
  isOptional?: boolean;
  /** Grows when its shape changes, or that of a slot inside it. */
  revision = 0;
  /** What the code has pointed to, in the order of finding. */
  readonly #found = new Set<unknown>();
  /** Values that the machine has to expect. */
  readonly #real = new Set<unknown>();

  constructor(
    shape: Shape,
    readonly knowledge: Knowledge,
    readonly parent?: Slot,
    /** It is part of the input, where a number is a setting, and 0 is seldom a sound one. */
    readonly isSetting: boolean = !!parent?.isSetting,
  ) {
    this.isDeclared = isKnown(shape);
    this.forms = shape.map((form) => this.#formOf(form));
  }

  /** Nothing yet says what kind of value it holds. */
  get isUndecided(): boolean {
    return this.isSequence || this.has('unknown');
  }

  get depth(): number {
    return this.parent ? this.parent.depth + 1 : 0;
  }

  /** The slots directly inside it. */
  get children(): Slot[] {
    return this.forms.flatMap((form) => {
      if (form.kind === 'object') return Object.values(form.fields);
      return form.kind === 'list' ? [...form.items, ...(form.rest ? [form.rest] : [])] : [];
    });
  }

  /** Its values that hold no other, without `undefined` unless its type has that. */
  get primitives(): unknown[] {
    const usual = this.forms.flatMap((form): unknown[] => {
      if (form.kind === 'literal') return [form.value];
      if (form.kind === 'number' && this.isSetting) return USUAL.number.filter(Boolean);
      return form.kind in USUAL ? USUAL[form.kind as keyof typeof USUAL] : [];
    });
    const given = usual.filter((value) => value !== undefined && value !== null);
    return [...new Set([...given.slice(0, 1), ...this.#found, ...usual])];
  }

  has(kind: Form<Slot>['kind']): boolean {
    return this.forms.some((form) => form.kind === kind);
  }

  /** The member of its union that a value belongs to. */
  formFor(value: unknown): Form<Slot> | undefined {
    return this.forms.find((form) => {
      if (form.kind === 'literal') return form.value === value;
      if (form.kind !== 'object' && form.kind !== 'list') return form.kind === typeof value;
      if (form.kind === 'list' ? !Array.isArray(value) : !isRecord(value)) return false;
      const fits = ([key, slot]: [Key, Slot]): boolean => {
        const part = (value as Record<Key, unknown>)[key];
        return !slot.isDeclared || slot.has('opaque') || !!slot.formFor(part);
      };
      const parts = Object.entries(form.kind === 'list' ? form.items : form.fields);
      return this.forms.length === 1 || parts.every(fits);
    });
  }

  /** Whether a whole value has the shape that is now known. */
  fits(value: unknown): boolean {
    if (value === undefined && (this.isOptional || this.has('opaque'))) return true;
    if (!this.formFor(value)) return value !== undefined && (this.isUndecided || this.takes(value));
    return this.partsOf(value).every(([key, slot]) =>
      slot.fits((value as Record<Key, unknown>)[key]),
    );
  }

  /** The slots directly inside a value, with their keys. */
  partsOf(value: unknown): [Key, Slot][] {
    const form = this.formFor(value);
    if (form?.kind === 'object') return Object.entries(form.fields);
    if (form?.kind !== 'list') return [];
    return (value as unknown[])
      .map((_, at): [Key, Slot] => [at, form.items[at] ?? form.rest])
      .filter(([, slot]) => slot);
  }

  /** Takes the first sign of its kind as the truth. */
  decide(kind: Kind | 'sequence'): void {
    if (!this.isUndecided || (this.isSequence && kind !== 'string' && kind !== 'list')) return;
    if (this.depth >= DEEPEST && (kind === 'object' || kind === 'list')) return;
    const shapes: Record<typeof kind, Shape> = {
      number: [{ kind: 'number' }],
      string: [{ kind: 'string' }],
      sequence: [{ kind: 'string' }],
      boolean: [true, false].map((value) => ({ kind: 'literal', value })),
      object: [{ kind: 'object', fields: {}, others: UNKNOWN }],
      list: [{ kind: 'list', items: [], rest: UNKNOWN }],
    };
    this.isSequence = kind === 'sequence';
    if (kind === 'list') this.#found.clear();
    this.forms = shapes[kind].map((form) => this.#formOf(form));
    this.#revise();
  }

  /** Notes that the code has looked for a key, if its type is open to any. */
  addField(key: string): void {
    for (const form of this.forms) {
      if (form.kind !== 'object' || !form.others || Object.hasOwn(form.fields, key)) continue;
      if (Object.keys(form.fields).length >= MOST_FIELDS) continue;
      // A Record need not have the key.
      const absent: Shape = isKnown(form.others) ? [{ kind: 'literal' }] : [];
      form.fields[key] = new Slot([...form.others, ...absent], this.knowledge, this);
      this.#revise();
    }
  }

  /** Whether it may hold a value that the code has pointed to. */
  takes(value: unknown): boolean {
    if (value === null) return !this.isDeclared;
    return typeof value === 'string'
      ? this.has('string')
      : Number.isFinite(value) && this.has('number');
  }

  /** Adds a value to try, unless its type forbids that. */
  add(value: unknown): void {
    if (!this.takes(value) || this.#found.has(value) || this.#found.size >= MOST_VALUES) return;
    this.#found.add(value);
    this.knowledge.version++;
  }

  vouchFor(value: unknown): void {
    this.#real.add(value);
  }

  /** Whether the machine may never be given this here. What is inside it is judged apart. */
  isGuess(value: unknown): boolean {
    if (this.#real.has(value)) return false;
    const form = this.formFor(value);
    if (form?.kind === 'object') return false;
    if (!form || !this.isDeclared) return true;
    if (form.kind !== 'number') return form.kind === 'string';
    // No count or amount can rule these out.
    return (value !== 0 && value !== 1) || this.isKey || this.isSetting;
  }

  /** Learns from a value that the user has given. */
  follow(value: unknown): void {
    const kind = Array.isArray(value) ? 'list' : typeof value;
    if (value !== null && value !== undefined) this.decide(kind as Kind);
    if (isRecord(value)) for (const key of Object.keys(value)) this.addField(key);
    for (const [key, slot] of this.partsOf(value))
      slot.follow((value as Record<Key, unknown>)[key]);
    this.add(value);
    this.vouchFor(value);
  }

  #formOf(form: Form<Shape>): Form<Slot> {
    const inner = (shape: Shape): Slot => new Slot(shape, this.knowledge, this);
    if (form.kind === 'list') {
      const rest = form.rest?.length ? inner(form.rest) : undefined;
      return { kind: 'list', items: form.items.map(inner), rest };
    }
    if (form.kind !== 'object') return form;
    const fields = Object.entries(form.fields).map(([key, shape]) => [key, inner(shape)] as const);
    return { ...form, fields: Object.fromEntries(fields) };
  }

  #revise(): void {
    this.revision++;
    if (this.parent) this.parent.#revise();
    else this.knowledge.version++;
  }
}
