// What `test` last found in a project. It is kept in the cache, for `sim` to show.
import { readFileSync, unwatchFile, watchFile } from 'node:fs';
import { resolve } from 'node:path';
import {
  digestOf,
  fileFor,
  isCacheOn,
  readEntry,
  writeEntry,
} from '../../tools/compiler/cache/store.ts';
import type { FindingView, TestView } from '../node/session/protocol.ts';
import type { Finding, Report } from '../paths/jest.cjs';
import type { ScenarioFile } from '../paths/tours.ts';
import { configPathOf } from './chosen-board.ts';

/** Change this with `Kept`, so that an entry in the old form is a miss. */
const FORM = 'last test 1';
const POLL_MS = 300;

/** A digest of each file, by its absolute path. */
type Sources = Record<string, string>;

interface Kept extends Omit<TestView, 'isStale'> {
  sources: Sources;
}

function digestOfFile(path: string): string {
  try {
    return digestOf(readFileSync(path));
  } catch {
    return '';
  }
}

function findingsIn(report: Report, tours: ScenarioFile[]): FindingView[] {
  // A failed tour is its own scenario.
  const tourFor = ({ message }: Finding): string => {
    const tour = tours.find(({ path }) => message.startsWith(`${path}: `));
    return tour ? `seed ${report.seed}\n${tour.text}` : '';
  };
  const lists = [
    ['Failed', report.failures],
    ['Dead end', report.deadEnds],
    ['Could not tell', report.obstacles],
    ['Not counted', report.doubts],
    ['Warning', report.warnings],
  ] as const;
  return lists.flatMap(([label, findings]) =>
    findings.map((finding) => {
      const { message, scenario } = finding;
      return { label, message, scenario: scenario || tourFor(finding) };
    }),
  );
}

export class LastTest {
  readonly #key: string;
  readonly #config: string | undefined;

  /** Of a machine's file, or else of the console that this folder and config describe. */
  constructor(file: string | undefined, config: string | undefined) {
    this.#config = file ? undefined : configPathOf(config);
    this.#key = digestOf(FORM, resolve(file ?? this.#config ?? '.'));
  }

  /** Call this before the test, since a file may be saved while it runs. */
  begin(sourceFiles: string[]): (report: Report, tours: ScenarioFile[]) => void {
    const files = [...sourceFiles, ...(this.#config ? [resolve(this.#config)] : [])];
    const sources = Object.fromEntries(files.map((path) => [path, digestOfFile(path)]));
    return (report, tours) => {
      const { verdict, reasons, machines } = report;
      const charts = machines.map(({ diagram, states, transitions }) => ({
        ...diagram,
        states,
        transitions,
      }));
      const kept: Kept = { verdict, reasons, charts, findings: findingsIn(report, tours), sources };
      if (isCacheOn()) writeEntry(this.#key, kept);
    };
  }

  read(): TestView | undefined {
    const kept = isCacheOn() ? (readEntry(this.#key) as Kept | undefined) : undefined;
    if (!kept) return undefined;
    const { sources, ...view } = kept;
    const isStale = Object.entries(sources).some(([path, old]) => digestOfFile(path) !== old);
    return { ...view, isStale };
  }

  /** Polls, since neither the file nor its folder need be there yet. Gives a function that stops. */
  watch(onChange: () => void): () => void {
    const file = fileFor(this.#key);
    watchFile(file, { interval: POLL_MS, persistent: false }, onChange);
    return () => unwatchFile(file, onChange);
  }
}
