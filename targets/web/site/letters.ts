// What the site's page and its worker say to each other, around the simulator's own messages.
import type { Entries } from '../../../drivers/save/record.ts';
import type { Change } from './changes.ts';

/** The first `save` starts the console. Later ones have what other tabs have added. */
export type ToWorker = { save: Entries } | { command: string } | { wants: 'scenario' };
export type ToPage = { message: string } | { change: Change } | { scenario: string };
