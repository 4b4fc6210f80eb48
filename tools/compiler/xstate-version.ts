// Which releases of XState will do. This imports none of it, since another release may not even load.
import { createRequire } from 'node:module';
import manifest from '../../package.json' with { type: 'json' };
import { UserError } from '../errors/user-error.ts';

/** Earlier ones differ from the compiled runtime in wildcards, history and errors. */
const LOWEST = manifest.peerDependencies.xstate.slice('^'.length);
const INSTALL = 'npm install xstate@5';

/** The version that an import in this file would get, if any. */
function versionFor(importer: string): string | undefined {
  try {
    return (createRequire(importer)('xstate/package.json') as { version: string }).version;
  } catch {
    return undefined;
  }
}

/** Refuses a file whose project has another major version, and so is written for another API. */
export function checkXstateOf(importer: string): void {
  const version = versionFor(importer);
  if (!version || parseInt(version) === parseInt(LOWEST)) return;
  throw new UserError(
    `This project has XState ${version}, and Statecade takes only XState 5. ` +
      `Run "${INSTALL}", and write your machines for that version.`,
  );
}

/** Refuses the copy that Statecade itself would run on, unless it is in the range. */
export function checkXstate(): void {
  checkXstateOf(import.meta.url);
  const version = versionFor(import.meta.url);
  if (!version) throw new UserError(`Statecade needs XState beside it. Run "${INSTALL}".`);
  if (version.localeCompare(LOWEST, 'en', { numeric: true }) >= 0) return;
  throw new UserError(
    `This project has XState ${version}, and Statecade needs ${LOWEST} or a later 5.x: earlier ` +
      `ones run some machines differently from the board. Run "${INSTALL}".`,
  );
}
