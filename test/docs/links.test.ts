import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PAGES } from './pages.ts';

const pages = [...PAGES, 'CHANGELOG.md', 'statecharts/README.md'];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^ *```[^]*?^ *```/gm, '');

function relativeLinksOf(page) {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)|(?:src|href)="([^"]+)"/g)]
    .map(([, markdown, html]) => markdown ?? html)
    .filter((link) => !/^[a-z]+:/.test(link));
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page, link) {
  const [path, anchor] = decodeURI(link).split('#');
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(target)) return false;
  return !anchor || !target.endsWith('.md') || anchorsOf(target).includes(anchor);
}

test('every relative link in the docs leads to a file, and to a heading if it names one', () => {
  const links = pages.flatMap((page) => relativeLinksOf(page).map((link) => ({ page, link })));
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ page, link }) => !resolves(page, link))).toEqual([]);
});

test('every path that the docs give from the top of the repository exists', () => {
  const PATH = /`((?:bench|bin|docs|drivers|machines|targets|test|tools)\/[a-z./-]*)`/g;
  const paths = PAGES.flatMap((page) => [...proseOf(page).matchAll(PATH)].map(([, path]) => path));
  expect(paths.length).toBeGreaterThan(0);
  // The tutorial has its reader write a chart there.
  expect(paths.filter((path) => !existsSync(path) && path !== 'docs/thermostat.svg')).toEqual([]);
});

test('every page that a message or a comment names exists', () => {
  const links = ['bench', 'drivers', 'machines', 'targets', 'tools']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(tsx?|c?js|md)$/.test(path))
    .flatMap((path) => readFileSync(path, 'utf8').match(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g) ?? []);
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((link) => !resolves('README.md', link))).toEqual([]);
});

test.each(['docs', 'docs/internals'])('the index of %s lists each of its pages', (folder) => {
  const index = `${folder}/README.md`;
  const listed = [index, ...relativeLinksOf(index).map((link) => `${folder}/${link}`)];
  expect(PAGES.filter((page) => dirname(page) === folder && !listed.includes(page))).toEqual([]);
});
