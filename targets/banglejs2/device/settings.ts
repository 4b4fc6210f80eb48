// The build gives the Settings screen this in place of machines/save/settings.ts.
import type { Option } from '../../../machines/save/options.ts';
import { DIFFICULTY, SOUND } from '../../../machines/save/settings.ts';

export * from '../../../machines/save/settings.ts';

/** The watch has no contrast and no tunes, and keeps its own setting for brightness. */
export const consoleOptions = (): Option[] => [DIFFICULTY, SOUND];
