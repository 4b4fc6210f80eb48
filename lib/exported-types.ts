// The types of 'statecade': all that a game uses, and those for what a machine's file exports.
export * from '../machines/index.ts';
export type { Chip, Parts, PartType } from '../targets/node/circuit/part-type.ts';
export type { Rules } from '../targets/node/rule-type.ts';
