// The two logs of the save, as files in the watch's Storage. Each starts with the label.
import { BLOCK_BYTES } from '../../../drivers/save/log.ts';

/** In place of the Pico's sector. It is smaller, since a backup of the watch has to copy it. */
export const MAIN_FILE = 'statecade.log';
export const MAIN_BYTES = 16 * BLOCK_BYTES;
