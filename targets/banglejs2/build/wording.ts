// The machines speak of a joystick and a buzzer. On the watch they get its words, and its settings.
import { dirname, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import MagicString from 'magic-string';
import type { Plugin } from 'rollup';

const MACHINES = fileURLToPath(new URL('../../../machines', import.meta.url));
const SETTINGS = resolve(MACHINES, 'save/settings.ts');
const SETTINGS_SCREEN = resolve(MACHINES, 'screens/settings.ts');
const OWN_SETTINGS = fileURLToPath(new URL('../device/settings.ts', import.meta.url));

/** As they stand in the source, but for the kind of quotes. */
const WORDING: [RegExp, string][] = [
  [/(?:Press|Hold) to leave\./g, 'The side button leaves.'],
  [/Press (?=to start|for Strict)/g, 'Tap '],
  [/(?<=and a |Choose and |ARROW_RIGHT \+ . )press/g, 'tap'],
  [/with the stick\./g, 'with swipes.'],
  [/(?<=label: .)Sound/g, 'Vibration'],
];

/** It must come before the plugin that wraps the help into lines. */
export const wording = (): Plugin => ({
  name: 'wording',
  resolveId: (id, importer) =>
    importer === SETTINGS_SCREEN && resolve(dirname(importer), id) === SETTINGS
      ? OWN_SETTINGS
      : null,
  transform(code, id) {
    if (!id.startsWith(MACHINES + sep)) return null;
    const text = new MagicString(code);
    for (const [said, meant] of WORDING) text.replaceAll(said, meant);
    return text.hasChanged()
      ? { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) }
      : null;
  },
});
