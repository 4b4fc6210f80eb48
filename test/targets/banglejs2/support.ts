// One build of the app, with the built-in games and one of a user's, on either kind of watch.
import { WatchConsole } from '../../../targets/banglejs2/board/console-device.ts';
import { EmulatedWatch } from '../../../targets/banglejs2/board/emulator/watch.ts';
import { StandInWatch } from '../../../targets/banglejs2/board/stand-in.ts';
import { loadProject } from '../../../targets/cli/load-project.ts';
import { Player } from '../../support/player.ts';
import { onWatchEmulator, emulator } from './emulator.ts';

export const CONFIG = 'test/projects/watch/statecade.config.json';

export const fileOf = (name, json) => ({ name, bytes: Buffer.from(JSON.stringify(json)) });

let made;
export const app = () =>
  (made ??= loadProject(undefined, { config: CONFIG, for: 'banglejs2' }).then(async (project) => ({
    project,
    ...(await project.build()),
  })));

export const standIn = (options) => new StandInWatch(options);

/** With the firmware's own apps, past its welcome. */
export const emulated = ({ files, ...options }) =>
  new EmulatedWatch(emulator(), {
    ...options,
    factory: true,
    files: [...files, fileOf('welcome.json', { welcomed: true })],
  });

export async function playerOn(makeWatch, { files = [], ...options } = {}) {
  const { project, files: own } = await app();
  const device = new WatchConsole(makeWatch, { seed: 1, ...options, files: [...own, ...files] });
  return Object.assign(new Player({ setup: project.entry.setup, device }), { watch: device.watch });
}

/** `tests` is given a function that makes a player. */
export function onBothWatches(tests) {
  describe('on the stand-in', () => tests((options) => playerOn(standIn, options)));
  onWatchEmulator('the app', () => tests((options) => playerOn(emulated, options)));
}
