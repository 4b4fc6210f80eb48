import { transformSync } from 'esbuild';
import { DEVICES } from '../../bench/bugs/devices.ts';
import { GAMES } from '../../bench/bugs/games.ts';
import { sourceOf } from '../../bench/bugs/subject.ts';

const codeOf = (source) => transformSync(source, { loader: 'ts' }).code;

test.each([...GAMES, ...DEVICES])(
  'each bug that is planted in $name changes its code',
  (subject) => {
    const sources = [undefined, ...subject.bugs].map((bug) => sourceOf(subject, bug));
    expect(new Set(sources.map(codeOf)).size).toBe(subject.bugs.length + 1);
  },
);
