import { configure } from '../../node/config/configure.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { drawLevel, levelAsJson } from '../../node/levels/describe.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { loadConfig, loadLevel } from '../load-setup.ts';

interface LevelCheckOptions {
  config?: string;
  json?: boolean;
}

export async function checkLevels(paths: string[], options: LevelCheckOptions): Promise<void> {
  const { gameSettings } = configure(await loadConfig(options.config));
  for (const path of paths) {
    const level = await loadLevel({ path }, gameSettings);
    if (level instanceof UserError) {
      process.stderr.write(`error: ${level.message}\n`);
      process.exitCode = 1;
    } else if (options.json) {
      console.log(levelAsJson(level));
    } else {
      console.log(`${printable(path)}: ${drawLevel(level, gameSettings)}\n`);
    }
  }
}
