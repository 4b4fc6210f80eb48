// Code for the device: what Espruino lacks or gets wrong. A program gets only the parts that it uses.
// It is lowered like any other code, but its built-ins are Espruino's own.
export * from './async.ts';
export * from './classes.ts';
export * from './collections.ts';
export * from './dates.ts';
export * from './dispatch.ts';
export * from './errors.ts';
export * from './escapes.ts';
export * from './indices.ts';
export * from './iterate.ts';
export * from './json.ts';
export * from './json-parse.ts';
export * from './keys.ts';
export * from './lists.ts';
export * from './maths.ts';
export * from './members.ts';
export * from './numbers.ts';
export * from './objects.ts';
export * from './operators.ts';
export * from './patterns.ts';
export * from './promise.ts';
export { PolyfillRegExp } from './regex.ts';
export * from './search.ts';
export * from './slots.ts';
export * from './syntax.ts';
export * from './text.ts';
export * from './typed-arrays.ts';
export * from './visits.ts';
