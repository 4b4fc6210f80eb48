// Which tests to try on a mutant, likeliest and quickest killer first.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';

export const keyOf = ({ file, title }) => `${file}: ${title}`;

const byRank = (a, b) => b.rank - a.rank;

/** Code that runs on import is reached by every test, so the code around it stands in for it. */
function surroundings(mutant, mutants, atLoad) {
  const running = mutants.filter(({ id }) => !atLoad.has(id));
  const inFile = running.filter(({ file }) => file === mutant.file);
  return inFile.length
    ? inFile
    : running.filter(({ file }) => dirname(file) === dirname(mutant.file));
}

export function createOrder(mutants, { tests, atLoad }, budgetMs) {
  const shares = new Map();
  const kills = new Map();
  const texts = new Map(tests.map(({ file }) => [file, readFileSync(file, 'utf8')]));

  /** For each test, how much of the mutant's file it runs. */
  function sharesFor(mutant) {
    if (!shares.has(mutant.file)) {
      const near = surroundings(mutant, mutants, atLoad);
      const count = ({ covered }) => near.filter(({ id }) => covered.has(id)).length;
      shares.set(mutant.file, new Map(tests.map((test) => [test, count(test) / near.length])));
    }
    return shares.get(mutant.file);
  }

  function reaching({ id, part }) {
    if (!atLoad.has(id)) return tests.filter(({ covered }) => covered.has(id));
    const using = tests.filter(({ covered }) => covered.has(part));
    return using.length ? using : tests;
  }

  function promise(mutant, test, lastKiller) {
    if (keyOf(test) === lastKiller) return Infinity;
    const nearness = (kills.get(test) ?? [])
      .filter(({ file }) => file === mutant.file)
      .reduce((sum, { line }) => sum + 4 / (1 + Math.abs(line - mutant.line)), 0);
    const subject = test.file.split('/').at(-1).replace('.test.ts', '');
    const isNamesake = mutant.file.includes(subject);
    const isOwnTest = mutant.file.endsWith(`/${subject}.ts`);
    const isQuoted = mutant.quote && texts.get(test.file).includes(mutant.quote);
    const share = (sharesFor(mutant).get(test) || 0) ** 3;
    return (
      (0.001 + share + (isNamesake ? 2 : 0) + (isOwnTest || isQuoted ? 20 : 0) + nearness) /
      (10 + test.ms + test.loadMs / 4)
    );
  }

  return {
    noteKill: (mutant, test) => kills.set(test, [...(kills.get(test) ?? []), mutant]),

    testsFor(mutant, lastKiller) {
      const ranked = reaching(mutant)
        .map((test) => ({ test, rank: promise(mutant, test, lastKiller) }))
        .sort(byRank);
      // Tests of one file tend to miss the same things, so the other files get their turn.
      const counts = {};
      for (const each of ranked) {
        const { file } = each.test;
        each.rank /= (counts[file] = (counts[file] ?? 0) + 1) ** 2;
      }
      ranked.sort(byRank);
      const files = new Set();
      let spent = 0;
      return ranked.flatMap(({ test }) => {
        if (spent > budgetMs) return [];
        spent += test.ms + (files.has(test.file) ? 0 : test.loadMs);
        files.add(test.file);
        return [test];
      });
    },
  };
}
