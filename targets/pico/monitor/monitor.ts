// Follows a board's errors and log, without stopping its program.
import { fromBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { keyTranslator, translateError } from '../../../tools/compiler/locations/translate.ts';
import type { Build } from '../build/storage.ts';
import { holdsAll } from '../flasher/ownership.ts';
import type { Repl } from '../flasher/repl.ts';
import { stopListening, takeNews, type News } from './news.ts';
import { keepAsking } from './pace.ts';

const POLL_MS = 200;
/** An error that is older than this did not happen while anyone was watching. */
const RECENT_SECONDS = 2;

/** Puts what a board says into the user's names and lines. */
type Translate = Record<'error' | 'keys', (text: string) => string>;

export interface Reporting {
  /** Builds the program again, with its map. It is called only if there is something to translate. */
  build: () => Promise<Build>;
  print: (text: string) => void;
  warn: (text: string) => void;
}

export class Monitor {
  #translate?: Promise<Translate>;
  #printed: string[] = [];

  constructor(
    private readonly repl: Repl,
    private readonly reporting: Reporting,
  ) {
    repl.onPrint = (line) => this.#printed.push(fromBytes(line));
  }

  /** Prints what has happened since the last call, and returns the errors among it. */
  async catchUp(): Promise<string[]> {
    const news = await takeNews(this.repl);
    // A module prints by itself. An answer has just come, so no stack is only half here.
    const printed = this.#printed.splice(0).join('\n');
    if (printed) this.#print((await this.#translator()).error(printed));
    const errors: string[] = [];
    for (const each of news) {
      const text = await this.#describe(each);
      this.#print(text);
      if (each.kind === 'error') errors.push(text);
    }
    return errors;
  }

  /** Looks at the board's files now, so that it need not later. */
  async prepare(): Promise<void> {
    await this.#translator();
  }

  async followUntil(stopped: AbortSignal): Promise<void> {
    await keepAsking(() => this.catchUp(), POLL_MS, stopped);
    await stopListening(this.repl);
  }

  #print(text: string): void {
    this.reporting.print(text.split('\n').map(printable).join('\n'));
  }

  async #describe({ kind, text, stack, secondsAgo = 0 }: News): Promise<string> {
    const translate = await this.#translator();
    if (kind === 'log') return translate.keys(text);
    const when = secondsAgo > RECENT_SECONDS ? ` ${Math.round(secondsAgo)} s ago` : '';
    return translate.error(`The program failed${when}: ${text}\n${stack}`.trimEnd());
  }

  #translator(): Promise<Translate> {
    const { build, warn } = this.reporting;
    return (this.#translate ??= (async () => {
      const { files = [], map } =
        (await build().catch((error: Error) => warn(error.message))) ?? {};
      if (map && (await holdsAll(this.repl, files)))
        return {
          error: (text) => translateError(text, map, files[0].name),
          keys: keyTranslator(map),
        };
      warn(
        'The board does not hold what this source builds, so names stay short. Give the same ' +
          'file, --config and --level as when it was put there, or put it there again.',
      );
      return { error: String, keys: String };
    })());
  }
}
