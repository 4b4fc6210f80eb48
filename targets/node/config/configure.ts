// From a config to a Setup. Every command comes here, so this loads no parser and no schema.
import { levelTaker } from '../hosts.ts';
import { checkOwnGames, defaultSetup, type Setup } from '../setup.ts';
import { addLevels, type ConfiguredSetup } from '../levels/add-levels.ts';
import { aboutText, gitHubUserOf } from './about.ts';
import type { Config } from './read-config.ts';

/** The caller reads the files: it passes the user's games as `programs`, and adds the levels later. */
export function configure(config: Config, programs?: Setup['programs']): ConfiguredSetup {
  const { matrix = {}, joystick = {} } = config;
  const base = defaultSetup();
  const setup: ConfiguredSetup = {
    ...base,
    games: config.games ?? base.games,
    ...(programs && { programs }),
    content: { ...base.content, about: aboutText(base.content.about, config.about) },
    gitHubUser: gitHubUserOf(config.about?.github),
    pins: { ...base.pins, ...config.pins },
    matrix: matrix.kind ?? base.matrix,
    orientation: {
      quarterTurns: (matrix.rotation ?? 0) / 90,
      mirrored: matrix.mirrored ?? base.orientation.mirrored,
      zigzag: matrix.zigzag ?? base.orientation.zigzag,
    },
    axes: {
      swapped: joystick.swapAxes ?? base.axes.swapped,
      invertX: joystick.invertX ?? base.axes.invertX,
      invertY: joystick.invertY ?? base.axes.invertY,
    },
    jit: config.jit ?? base.jit,
    gameSettings: { ...levelTaker().format.defaults, ...config.gameSettings },
    ownLevels: [],
  };
  if (programs) checkOwnGames(setup);
  return addLevels(setup, []);
}
