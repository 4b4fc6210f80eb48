// The tsconfig.json that applies to a user's file, and where its `paths` and `baseUrl` lead.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import {
  createFilesMatcher,
  createPathsMatcher,
  parseTsconfig,
  type PathsMatcher,
  type TsConfigResult,
} from 'get-tsconfig';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { checkDecoded } from '../text/decode.ts';
import { nameOfFile } from './locations/paths.ts';
import { Refused } from './locations/refusals.ts';

const NAMES = ['tsconfig.json', 'jsconfig.json'];
/** No alias applies to a path, or to the two packages that the command itself supplies. */
const NEVER_ALIASED = /^(\.\.?(\/|$)|\0|(xstate|statecade)([/:]|$))/;
/** How get-tsconfig's cache names a file that it has read. */
const READ = /^readFileSync:(.*):utf8$/s;

const broken = (path: string, line: number, problem: string): Refused =>
  new Refused([
    {
      location: `${nameOfFile(path)}:${line}`,
      problem,
      fix: 'Correct it. Its `paths` and `baseUrl` say where imports lead.',
    },
  ]);

/** get-tsconfig would skip a mistake, and with it perhaps an alias. */
function checkSyntax(path: string, contents: string): void {
  const text = contents.replace(/^\uFEFF/, '');
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length) {
    // It reads UTF-8 only.
    checkDecoded(text, nameOfFile(path));
    const [{ error, offset }] = errors;
    const words = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
    const line = text.slice(0, offset).split('\n').length;
    throw broken(path, line, `This is not valid JSON: ${words.toLowerCase()}.`);
  }
  if (value !== undefined && (typeof value !== 'object' || !value || Array.isArray(value)))
    throw broken(path, 1, 'This file must hold an object.');
}

interface Project extends TsConfigResult {
  match: PathsMatcher | null;
}

/** Reads each file once, so make one for each build. */
export class Aliases {
  /** The files that the answers so far depend on, whether or not they exist. */
  readonly files = new Set<string>();
  readonly #projects = new Map<string, Project>();

  /** The paths to try, in order, before `source` is taken for a package. Throws if a file is broken. */
  candidates(source: string, importer: string): string[] {
    const isOwn = isAbsolute(importer) && !/[\\/]node_modules[\\/]/.test(importer);
    if (!isOwn || isAbsolute(source) || NEVER_ALIASED.test(source)) return [];
    return this.projectOf(importer)?.match?.(source) ?? [];
  }

  projectOf(file: string): Project | undefined {
    const path = this.#nearest(dirname(file));
    if (!path) return undefined;
    const nearest = this.#read(path);
    if (!nearest.config.references || createFilesMatcher(nearest)(file)) return nearest;
    // Some templates leave the options to the projects that the top one refers to.
    const parts = nearest.config.references
      .map((it) => resolve(dirname(path), it.path))
      .map((it) => (it.endsWith('.json') ? it : join(it, NAMES[0])))
      .filter((it) => existsSync(it))
      .map((it) => this.#read(it));
    return parts.find((part) => createFilesMatcher(part)(file)) ?? nearest;
  }

  #nearest(folder: string): string | undefined {
    for (const path of NAMES.map((name) => join(folder, name))) {
      this.files.add(path);
      if (existsSync(path)) return path;
    }
    return dirname(folder) === folder ? undefined : this.#nearest(dirname(folder));
  }

  #read(path: string): Project {
    if (this.#projects.has(path)) return this.#projects.get(path)!;
    const cache = new Map<string, string>();
    try {
      const result = { path, config: parseTsconfig(path, cache) };
      const project = { ...result, match: createPathsMatcher(result) };
      this.#projects.set(path, project);
      return project;
    } catch (error) {
      throw broken(path, 1, `It cannot be used: ${(error as Error).message.replace(/\.?$/, '.')}`);
    } finally {
      // A mistake in the text is the better explanation of any failure above.
      for (const [key, text] of cache) {
        const file = READ.exec(key)?.[1];
        if (!file) continue;
        this.files.add(resolve(file));
        checkSyntax(file, text);
      }
    }
  }
}
