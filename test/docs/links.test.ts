import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...['docs', 'statecharts'].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.md'))
      .map((name) => join(folder, name)),
  ),
];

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
