// What the site's page and its worker say to each other, around the simulator's own messages.
import type { Entries } from '../../../drivers/save/record.ts';

export type ToWorker = { save: Entries } | { command: string } | { wants: 'scenario' };
export type ToPage = { message: string } | { save: Entries } | { scenario: string };
