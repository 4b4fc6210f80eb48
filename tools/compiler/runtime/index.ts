// Everything that generated code may call.
export * from './create-actor.ts';
export * from './lifecycle.ts';
export * from './mailbox.ts';
export * from './snapshot.ts';
export * from './timers.ts';
export * from './tree-step.ts';
export * from './tree.ts';
