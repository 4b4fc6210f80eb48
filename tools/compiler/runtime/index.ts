// Everything that generated code may call. `$xName` stands in for XState's export `name`.
export * from './actions.ts';
export * from './children.ts';
export * from './conflicts.ts';
export * from './ending.ts';
export * from './guards.ts';
export * from './helpers.ts';
export * from './lifecycle.ts';
export * from './logic.ts';
export * from './mailbox.ts';
export * from './observers.ts';
export * from './persist.ts';
export * from './ref.ts';
export * from './snapshot.ts';
export * from './timers.ts';
export * from './tree-view.ts';
