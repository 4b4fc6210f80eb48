// Asks Espruino's console one question at a time. Its answers are numbered, so that the program's
// own output, or what is left from an earlier connection, cannot pass for one.
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { UserError } from '../../../tools/errors/user-error.ts';
import { openLink, type Link } from './link.ts';

const CLEAR_LINE = '\x03';
const NO_ECHO = '\x10';
/** Erasing and compacting Storage are the slowest things that are asked. */
const PATIENCE_MS = 10_000;
const PINGS = 10;
const SILENT =
  'The board does not answer. Check that it runs Espruino, plug it in again, and run this again.';
const GARBLED = "The board's answer was garbled. Run this again, if need be with another cable.";

class Silence extends UserError {}

/** Its mark and its JSON, once all of it has been heard. */
function answerTo(id: number, heard: string): string[] {
  for (const line of heard.split(/[\r\n]/)) {
    const end = line.lastIndexOf(`${id}>`);
    for (const mark of '=!') {
      const opening = `<${id}${mark}`;
      const start = line.indexOf(opening);
      if (start >= 0 && end > start + 1) return [mark, line.slice(start + opening.length, end)];
    }
  }
  return [];
}

export class Repl {
  /** Told each line that is no answer: what the program or the firmware prints. */
  onPrint?: (line: string) => void;
  #line = '';
  #link!: Link;
  #heard = '';
  #isClosed = false;
  #serial = Date.now() % 1e6;
  #onNews = (): void => {};

  private constructor(readonly patienceMs: number) {}

  static async open(port: string, patienceMs = PATIENCE_MS): Promise<Repl> {
    const repl = new Repl(patienceMs);
    repl.#link = await openLink(port, {
      onData(text) {
        repl.#heard += text;
        repl.#overhear(text);
        repl.#onNews();
      },
      onClose() {
        repl.#isClosed = true;
        repl.#onNews();
      },
    });
    return repl;
  }

  #overhear(text: string): void {
    if (!this.onPrint) return;
    const lines = (this.#line + text).split('\n');
    this.#line = lines.pop()!;
    for (const line of lines) {
      // The console wipes its prompt before it prints.
      const own = stripVTControlCharacters(line)
        .replace(/\r$/, '')
        .replace(/^>?[\r\b ]*\r|^>/, '');
      if (own && !/<(\d+)[=!].*\1>/.test(own)) this.onPrint(own);
    }
  }

  close(): void {
    this.#link.close();
  }

  /** The value of an expression on the board, by way of JSON. */
  ask<T>(expression: string, patienceMs = this.patienceMs): Promise<T> {
    const id = ++this.#serial;
    const say = (mark: string, value: string): string =>
      `print('<'+${id}+'${mark}'+JSON.stringify(${value})+${id}+'>')`;
    this.#heard = '';
    this.#link.write(
      `${NO_ECHO}try{${say('=', `[${expression}]`)}}catch(e){${say('!', "[''+e]")}}\n`,
    );

    return new Promise<T>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Silence(SILENT)), patienceMs);
      this.#onNews = () => {
        const [mark, json] = answerTo(id, this.#heard);
        if (!mark && !this.#isClosed) return;
        clearTimeout(timer);
        if (!mark)
          return reject(
            new UserError('The board was disconnected. Plug it in and run this again.'),
          );
        let value: T;
        try {
          [value] = JSON.parse(json) as [T];
        } catch {
          return reject(new UserError(GARBLED));
        }
        if (mark === '=') resolve(value);
        else reject(new UserError(`The board reported "${String(value)}". Run this again.`));
      };
      this.#onNews();
    });
  }

  /** Waits until the console answers, which it does not while it restarts. */
  async wake(): Promise<void> {
    for (let left = PINGS; left--;) {
      this.#link.write(CLEAR_LINE);
      try {
        return await this.ask('0', (2 * this.patienceMs) / PINGS);
      } catch (error) {
        if (!left || !(error instanceof Silence)) throw error;
      }
    }
  }

  /** `reset` stops the program; `load` starts it from Storage. */
  async restart(how: 'reset' | 'load'): Promise<void> {
    await this.ask(`global.beforeRestart=${how}()||1`);
    // The restart comes when the console is next idle, and Ctrl-C would interrupt a boot.
    for (let left = PINGS; left--;) {
      const isOld = await this.ask<boolean>('!!global.beforeRestart', this.patienceMs / 4).catch(
        (error: unknown) => {
          if (left && error instanceof Silence) return true;
          throw error;
        },
      );
      if (!isOld) return;
      await sleep(100);
    }
    throw new UserError('The board did not restart. Plug it in again, and run this again.');
  }
}
