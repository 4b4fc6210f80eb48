import { randomInt } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { create } from 'tar';
import { slugify } from 'transliteration';
import manifest from '../../../package.json' with { type: 'json' };
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { freeKeys } from '../../node/setup.ts';
import { DEFAULT_CONFIG } from '../options.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const TEMPLATES = fileURLToPath(new URL('../templates', import.meta.url));
const [GAME, DEVICE] = ['src/game.ts', 'src/device.ts'];
const TARBALL = `vendor/statecade-${manifest.version}.tgz`;

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Those that would upset npm or tsc if they lay in a template's folder. `file` is what its commands take. */
const settingsFor = (name: string, file = ''): Record<string, string> => ({
  'package.json': json({
    name: name === manifest.name ? 'my-statecade' : name,
    private: true,
    type: 'module',
    scripts: {
      start: `statecade sim ${file}`.trim(),
      test: `statecade test ${file}`.trim(),
      check: 'tsc',
    },
    dependencies: { statecade: `file:${TARBALL}`, xstate: manifest.peerDependencies.xstate },
    devDependencies: { typescript: manifest.dependencies.typescript },
  }),
  'tsconfig.json': json({
    compilerOptions: {
      target: 'ES2022',
      module: 'Preserve',
      types: ['statecade/pico'],
      strict: true,
      skipLibCheck: true,
      noEmit: true,
    },
    include: ['src'],
  }),
  '.gitignore': 'node_modules/\ndist/\n',
});

/** The project gets a copy of this very package, so it installs however this one was come by. */
function packInto(file: string): void {
  const excluded = manifest.files.filter((path) => path.startsWith('!'));
  const paths = manifest.files.filter((path) => !excluded.includes(path));
  const filter = (path: string): boolean => !excluded.includes(`!${path}`);
  const options = { file, filter, cwd: ROOT, prefix: 'package', gzip: true, portable: true };
  create({ ...options, sync: true }, ['package.json', 'README.md', 'LICENSE', ...paths]);
}

/** Not one from the name, or the game would start with the scores of an older namesake. */
function anyFreeKey(): string {
  const keys = freeKeys();
  return keys[randomInt(keys.length)];
}

const gameFiles = (): Record<string, string> => ({
  [DEFAULT_CONFIG]: json({
    $schema: './node_modules/statecade/schemas/config.schema.json',
    games: [`./${GAME}`],
  }),
  [GAME]: readFileSync(join(TEMPLATES, 'game', GAME), 'utf8').replace(
    /key: '..'/,
    `key: '${anyFreeKey()}'`,
  ),
});

export function newProject(folder: string, { device = false } = {}): void {
  const [kind, source] = device ? ['device', DEVICE] : ['game', GAME];
  const name = slugify(basename(resolve(folder))).replace(/^[._]+/, '') || kind;
  const files = device ? settingsFor(name, DEVICE) : { ...settingsFor(name), ...gameFiles() };
  attempt(`write to ${folder}`, () => {
    const present = existsSync(folder) ? readdirSync(folder) : [];
    // A new repository's .git, or a Mac's .DS_Store, is in nobody's way.
    const obstacle = present.find((entry) => !entry.startsWith('.') || entry in files);
    if (obstacle) {
      throw new UserError(
        `${folder} already holds ${obstacle}, so nothing was written. Give a new or empty folder.`,
      );
    }
    mkdirSync(join(folder, 'vendor'), { recursive: true });
    cpSync(join(TEMPLATES, kind), folder, { recursive: true });
    for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
    packInto(join(folder, TARBALL));
  });
  console.log(`Wrote a project to ${folder}. Its ${kind} is ${source}. In that folder, run:
  npm install
  npm start`);
}
