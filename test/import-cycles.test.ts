// ESLint keeps the order of folders. Its rule for cycles between files passes over imports of types.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const FOLDERS = ['bench', 'drivers', 'machines', 'tools'];
/** Its functions call each other, and are printed as one script. */
const RUNTIME = join('tools', 'compiler', 'runtime');

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName));

function cyclesIn(graph) {
  const [cycles, done] = [[], new Set()];
  function visit(file, way) {
    if (way.includes(file)) cycles.push([...way.slice(way.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) {
      done.add(file);
      for (const next of graph.get(file) ?? []) visit(next, [...way, file]);
    }
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

test('a cycle is reported with the files on it', () => {
  const graph = new Map(Object.entries({ a: ['b', 'c'], b: ['c'], c: ['d'], d: ['b'] }));
  expect(cyclesIn(graph)).toEqual(['b → c → d → b']);
});

test('no source file imports itself, however indirectly', () => {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  ).filter((file) => /\.tsx?$/.test(file) && !file.startsWith(RUNTIME));
  expect(files.length).toBeGreaterThan(300);
  expect(cyclesIn(new Map(files.map((file) => [file, importsOf(file)])))).toEqual([]);
});
