import { readdirSync } from 'node:fs';

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...['docs', 'docs/internals'].flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  ),
].filter((path) => path.endsWith('.md'));
