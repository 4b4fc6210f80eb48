// All that a Rollup build learns from the disk, as facts that can be checked again without building.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, resolve } from 'node:path';
import type { Plugin } from 'rollup';
import type { Aliases } from '../tsconfig.ts';
import { digestOf } from './store.ts';

export const PATH_ALIASES = 'path-aliases';

export const ancestorsOf = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...ancestorsOf(dirname(folder))];

/** Where a file or a folder leads, and everything in it that an import could be resolved through. */
function layoutOf(path: string): string[] {
  const real = realpathSync(path);
  if (!statSync(real).isDirectory())
    return basename(path) === 'package.json' ? [real, readFileSync(real, 'utf8')] : [real];
  const entries = readdirSync(real).filter((name) => !/^(node_modules|\.git)$/.test(name));
  return [real, ...entries.sort().flatMap((name) => [name, ...layoutOf(join(real, name))])];
}

const QUESTIONS = {
  contents: (path: string): string => digestOf(readFileSync(path)),
  /** What an import of this path can find: the file itself, or else whatever is named like it. */
  candidates(path: string): string {
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) return realpathSync(path);
    const { dir, name } = parse(path);
    const alike = readdirSync(dir).filter((it) => it === name || it.startsWith(`${name}.`));
    return digestOf(JSON.stringify(alike.sort().map((it) => [it, layoutOf(join(dir, it))])));
  },
};

type Question = keyof typeof QUESTIONS;
export type Fact = [question: Question, path: string, answer: string];

const ABSENT = 'absent';
const UNKNOWN = 'unknown';

function ask(question: Question, path: string): string {
  try {
    return QUESTIONS[question](path);
  } catch (error) {
    // A broken link inside a folder hides the rest of it.
    const { code, path: failed = '' } = error as NodeJS.ErrnoException;
    return /^ENO(ENT|TDIR)$/.test(code ?? '') && path.startsWith(failed) ? ABSENT : UNKNOWN;
  }
}

export class Inputs {
  readonly #facts = new Map<string, Fact>();
  #aliases: Aliases | undefined;

  get facts(): Fact[] {
    return [...this.#facts.values()];
  }

  /** Asks the disk only once. */
  #note(question: Question, path: string): string {
    const key = `${question} ${path}`;
    if (!this.#facts.has(key)) this.#facts.set(key, [question, path, ask(question, path)]);
    return this.#facts.get(key)![2];
  }

  agreeWith(facts: Fact[]): boolean {
    return facts.every(([about, path, was]) => was !== UNKNOWN && this.#note(about, path) === was);
  }

  read(path: string): void {
    if (isAbsolute(path)) this.#note('contents', path);
  }

  #notePackage(source: string, from: string): void {
    // A name from package.json's `imports` can lead anywhere, so such a build is not kept.
    if (source.startsWith('#')) this.#facts.set(source, ['candidates', source, UNKNOWN]);
    const [name] = /^(@[^/]*\/)?[^/]*/.exec(source)!;
    for (const folder of ancestorsOf(from)) {
      this.#note('candidates', join(folder, 'node_modules', name));
    }
  }

  /** Goes last, and so sees only what the other plugins leave to the disk. */
  readonly plugin: Plugin = {
    name: 'inputs',
    buildStart: ({ plugins }) => {
      this.#aliases = plugins.find(({ name }) => name === PATH_ALIASES)?.api as Aliases | undefined;
    },
    resolveId: (source, importer) => {
      for (const file of this.#aliases?.files ?? []) this.#note('contents', file);
      const from = importer && isAbsolute(importer) ? dirname(importer) : resolve();
      if (source.startsWith('.') || isAbsolute(source)) {
        this.#note('candidates', resolve(from, source));
      } else this.#notePackage(source, from);
    },
    load: (id) => {
      if (!isAbsolute(id)) return;
      this.#note('contents', id);
      // These say whether a file has side effects, and what a package's own name stands for.
      for (const folder of ancestorsOf(dirname(id)))
        this.#note('contents', join(folder, 'package.json'));
    },
  };
}
