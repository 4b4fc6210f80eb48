import { channel } from 'node:diagnostics_channel';

/** A build publishes each of its steps here, and `undefined` when it is over. */
export const progress = channel('statecade:build');
