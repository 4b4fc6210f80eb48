import { UserError } from './user-error.ts';

/** What the simulation has made go wrong. A chart may handle it as it would any other error. */
export class InjectedFault extends UserError {}
