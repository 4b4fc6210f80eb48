// Code for the device: what Espruino lacks or gets wrong. A program gets only the parts that it uses.
// It is lowered like any other code, but its built-ins are Espruino's own.
export * from './async.ts';
export * from './iterate.ts';
export * from './promise.ts';
export * from './promise-groups.ts';
export * from './syntax.ts';
export * from './classes.ts';
export * from './errors.ts';
