// Reads the events, the input and the actors' results out of a machine's type.
import ts from './typescript.cjs';
import { UNKNOWN, type Form, type MachineTypes, type Shape } from './shape.ts';

/** A type may contain itself. */
const DEEPEST = 6;
const MOST_NESTINGS = 2;

const OPAQUE: Shape = [{ kind: 'opaque' }];
const ABSENT: Form<Shape> = { kind: 'literal' };

const membersOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

/** `any`, `unknown`, `{}` and `object` say nothing of what the code expects. */
const isVague = (type: ts.Type): boolean =>
  !!(type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive)) ||
  (!!(type.flags & ts.TypeFlags.Object) &&
    !type.getProperties().length &&
    !type.getStringIndexType() &&
    !type.getNumberIndexType() &&
    !type.getCallSignatures().length);

function primitiveOf(checker: ts.TypeChecker, type: ts.Type): Form<Shape> | undefined {
  const { flags } = type;
  if (type.isStringLiteral() || type.isNumberLiteral())
    return { kind: 'literal', value: type.value };
  if (flags & ts.TypeFlags.BooleanLiteral)
    return { kind: 'literal', value: checker.typeToString(type) === 'true' };
  if (flags & ts.TypeFlags.Null) return { kind: 'literal', value: null };
  if (flags & ts.TypeFlags.VoidLike) return ABSENT;
  if (flags & ts.TypeFlags.TemplateLiteral) {
    // A digit is both text and a number.
    return { kind: 'literal', value: (type as ts.TemplateLiteralType).texts.join('1') };
  }
  if (flags & ts.TypeFlags.NumberLike) return { kind: 'number' };
  if (flags & ts.TypeFlags.StringLike) return { kind: 'string' };
  if (flags & (ts.TypeFlags.BigIntLike | ts.TypeFlags.ESSymbolLike)) return { kind: 'opaque' };
  // A brand adds nothing to what it is put on.
  return type.isIntersection()
    ? type.types.map((part) => primitiveOf(checker, part)).find(Boolean)
    : undefined;
}

/** `outer` are the types that this one is inside. */
function shapeOf(checker: ts.TypeChecker, type: ts.Type, outer: ts.Type[] = []): Shape {
  if (membersOf(type).some(isVague)) return UNKNOWN;
  const shape = membersOf(type).flatMap(
    (member) => primitiveOf(checker, member) ?? compoundOf(checker, member, outer),
  );
  const plain = shape.filter(({ kind }) => kind !== 'opaque');
  return plain.length ? plain : shape;
}

/** Gives no form at all for what is too deep, so that a list of it is empty. */
function compoundOf(checker: ts.TypeChecker, type: ts.Type, outer: ts.Type[]): Shape {
  if (type.flags & ts.TypeFlags.Never) return [];
  const inner = (part: ts.Type): Shape => shapeOf(checker, part, [...outer, type]);
  if (checker.isTupleType(type)) {
    const { fixedLength, elementFlags } = (type as ts.TupleTypeReference).target;
    const parts = checker.getTypeArguments(type as ts.TypeReference).map(inner);
    // JSON has no gaps, so an optional item is always given.
    const items = parts
      .filter((_, at) => !(elementFlags[at] & ts.ElementFlags.Variable))
      .map((shape) => shape.filter((form) => form !== ABSENT));
    return [{ kind: 'list', items, rest: items.length > fixedLength ? [] : parts[fixedLength] }];
  }
  if (checker.isArrayType(type))
    return [{ kind: 'list', items: [], rest: inner(type.getNumberIndexType()!) }];
  if (outer.length > DEEPEST || outer.filter((it) => it === type).length >= MOST_NESTINGS)
    return [];
  const properties = type.getProperties();
  const hasMethods = properties.some(({ flags }) => flags & ts.SymbolFlags.Method);
  if (type.getCallSignatures().length || (hasMethods && outer.length)) return OPAQUE;
  const fields = properties.map((it) => [it.name, inner(checker.getTypeOfSymbol(it))] as const);
  if (fields.some(([, shape]) => !shape.length)) return [];
  const others = type.getStringIndexType() ?? type.getNumberIndexType();
  return [{ kind: 'object', fields: Object.fromEntries(fields), others: others && inner(others) }];
}

function eventsOf(shape: Shape): MachineTypes['events'] {
  const events = new Map<string, Shape>();
  for (const form of shape) {
    if (form.kind !== 'object') return undefined;
    const { type: names = [], ...fields } = form.fields;
    for (const name of names) {
      if (name.kind !== 'literal') continue;
      const type = String(name.value);
      events.set(type, [...(events.get(type) ?? []), { ...form, fields }]);
    }
  }
  return events.size ? [...events] : undefined;
}

/** Whether a shape might pass for a few values, where the type has more. Lists are not looked into. */
function hasMore(checker: ts.TypeChecker, type: ts.Type, depth = 0): boolean {
  return membersOf(type).some((member) => {
    if (member.flags & ts.TypeFlags.TemplateLiteral) return true;
    const form = primitiveOf(checker, member);
    if (form) return form.kind === 'opaque';
    if (isVague(member) || checker.isArrayType(member) || checker.isTupleType(member)) return false;
    const properties = member.getProperties();
    return (
      depth > MOST_NESTINGS ||
      member.getCallSignatures().length > 0 ||
      properties.some((it) => {
        const inner = checker.getTypeOfSymbol(it);
        const isAnyEvent = !depth && it.name === 'type' && !!(inner.flags & ts.TypeFlags.String);
        return (isAnyEvent && type.isUnion()) || hasMore(checker, inner, depth + 1);
      })
    );
  });
}

function argumentOf(checker: ts.TypeChecker, name: string, type?: ts.Type): ts.Type | undefined {
  const { target } = (type ?? {}) as Partial<ts.TypeReference>;
  const at = target?.typeParameters?.findIndex(({ symbol }) => symbol.name === name) ?? -1;
  return at < 0 ? undefined : checker.getTypeArguments(type as ts.TypeReference)[at];
}

function shapeOrUnknown(checker: ts.TypeChecker, type?: ts.Type): Shape {
  const shape = type ? shapeOf(checker, type) : [];
  return shape.length ? shape : UNKNOWN;
}

function outputsOf(checker: ts.TypeChecker, actors?: ts.Type): MachineTypes['outputs'] {
  const field = (type: ts.Type | undefined, name: string): ts.Type | undefined => {
    const symbol = type?.getProperty(name);
    return symbol && checker.getTypeOfSymbol(symbol);
  };
  const textOf = (type?: ts.Type): string | undefined =>
    type?.isStringLiteral() ? type.value : undefined;
  return (actors ? membersOf(actors) : []).flatMap((actor): [string, Shape][] => {
    const name = textOf(field(actor, 'src'));
    const snapshot = argumentOf(checker, 'TSnapshot', field(actor, 'logic'));
    const done =
      snapshot && membersOf(snapshot).find((it) => textOf(field(it, 'status')) === 'done');
    return name && done ? [[name, shapeOrUnknown(checker, field(done, 'output'))]] : [];
  });
}

export function machineTypesOf(checker: ts.TypeChecker, machine?: ts.Type): MachineTypes {
  const [event, input, actor] = ['TEvent', 'TInput', 'TActor'].map((name) =>
    argumentOf(checker, name, machine),
  );
  const types = {
    events: eventsOf(shapeOrUnknown(checker, event)),
    input: shapeOrUnknown(checker, input),
    outputs: outputsOf(checker, actor),
  };
  const isPartial = [event, input].some((type) => type && hasMore(checker, type));
  return isPartial ? { ...types, isPartial } : types;
}
