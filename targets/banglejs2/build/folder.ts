// The folder that the App Loader installs: https://github.com/espruino/BangleApps
import { SPARE_FILE } from '../../../drivers/save/store.ts';
import { cartridgeOf, VERSION, type Setup } from '../../node/setup.ts';
import type { StorageFile } from '../../pico/build/storage.ts';
import { MAIN_FILE } from '../device/save-files.ts';
import { iconCode, iconPng } from './icon.ts';
import { APP_FILE, APP_ID, CODE_FILE, ICON_FILE } from './names.ts';

/**
 * The App Loader minifies and tokenises a `.js` file, and looks for what it requires. It leaves a
 * `.min.js` as it is, and reads a `.bin` as bytes.
 */
const NAME_IN_FOLDER: Record<string, string> = {
  [APP_FILE]: 'app.min.js',
  [CODE_FILE]: 'code.bin',
};

/** Apps' versions have one dot, so 0.1.0 becomes 0.0100. */
function appVersion(): string {
  const [major, ...rest] = VERSION.match(/\d+/g)!.slice(0, 3);
  return `${major}.${rest.map((part) => part.padStart(2, '0')).join('')}`;
}

const escapeMarkdown = (text: string): string =>
  text.replace(/[^\w ]|_/g, (mark) => `&#${mark.charCodeAt(0)};`);

const readmeFor = (games: string): string => `# Statecade

A handheld console, with ${games}.

- Swipe to steer, and to move through the menus. Keep your finger down to repeat, or to steer on.
- Tap to choose.
- The side button leaves a game, and then the app.

A game keeps the watch unlocked for ten minutes from your last touch, and waits while it is locked.
Vibration stands in for sound. It is off in Quiet Mode, and the app's Settings can turn it off too.

Scores and settings are in \`${MAIN_FILE}\` and \`${SPARE_FILE}\`. They stay when the app is
updated, installed again or removed. Delete both files to be rid of them.
`;

/** `files` are those of the build. */
export function folderFor(setup: Setup, files: StorageFile[]): StorageFile[] {
  const names = cartridgeOf(setup).games.map(({ name }) => escapeMarkdown(name));
  const games = new Intl.ListFormat('en-GB').format(names);
  // The save is not listed under `data`, since "Install App from Files" erases those files first.
  const metadata = {
    id: APP_ID,
    name: 'Statecade',
    version: appVersion(),
    // The App Loader's word for an author who is not named.
    author: setup.gitHubUser ?? 'Espruino',
    description: `A handheld console, with ${games}.`,
    icon: 'app.png',
    tags: 'game',
    supports: ['BANGLEJS2'],
    readme: 'README.md',
    allow_emulator: true,
    storage: [
      ...files.map(({ name }) => ({ name, url: NAME_IN_FOLDER[name] })),
      { name: ICON_FILE, url: 'app-icon.js', evaluate: true },
    ],
  };
  const texts = {
    'metadata.json': `${JSON.stringify(metadata, null, 2)}\n`,
    'app-icon.js': iconCode(),
    ChangeLog: `${appVersion()}: Built by Statecade ${VERSION}\n`,
    'README.md': readmeFor(games),
  };
  return [
    ...files.map(({ name, bytes }) => ({ name: NAME_IN_FOLDER[name], bytes })),
    { name: 'app.png', bytes: iconPng() },
    ...Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) })),
  ];
}
