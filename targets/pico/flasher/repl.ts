// Asks Espruino's console one question at a time. Its answers are numbered, so that the program's
// own output, or what is left from an earlier connection, cannot pass for one.
import stripAnsi from 'strip-ansi';
import { UserError } from '../../../tools/errors/user-error.ts';
import { sleep, type Link, type Port } from './host.ts';

/** Takes away what a modem probe or a terminal has left typed. */
const CLEAR_LINE = '\x1b[2H';
const INTERRUPT = '\x03';
const NO_ECHO = '\x10';
/** Erasing and compacting Storage are the slowest things that are asked. */
const PATIENCE_MS = 10_000;
const PINGS = 10;
/** Just after a port opens, the board drops what it prints, so the first pings do not wait long. */
const FIRST_WAITS_MS = [100, 500];
/** Those before them wait longer than a boot, or the erasing of a sector, takes. */
const INTERRUPTING_PINGS = [6, 7];
const SILENT =
  'The board does not answer. Check that it runs Espruino, plug it in again, and try again.';
export const DISCONNECTED = 'The board was disconnected. Plug it in and try again.';
const GARBLED = "The board's answer was garbled. Try again, if need be with another cable.";
const LOCKED =
  "The board's console is locked with a password. Log in from the Espruino Web IDE, " +
  'type E.setPassword() there, and try again.';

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

  static async open(port: Port, patienceMs = PATIENCE_MS): Promise<Repl> {
    const repl = new Repl(patienceMs);
    repl.#link = await port({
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
      const own = stripAnsi(line)
        .replace(/\r$/, '')
        .replace(/^>?[\r\b ]*\r|^>/, '');
      if (own && !/<(\d+)[=!].*\1>/.test(own)) this.onPrint(own);
    }
  }

  async close(): Promise<void> {
    await this.#link.close();
  }

  /** The value of an expression on the board, by way of JSON. */
  ask<T>(expression: string, patienceMs = this.patienceMs): Promise<T> {
    const id = ++this.#serial;
    const say = (mark: string, value: string): string =>
      `print('<'+${id}+'${mark}'+JSON.stringify(${value})+${id}+'>')`;
    const line = `try{${say('=', `[${expression}]`)}}catch(e){${say('!', "[''+e]")}}`;
    return this.#exchange(id, line, patienceMs);
  }

  /** It is short, since a stuck board takes no Ctrl-C once pings have filled its input buffer. */
  ping(patienceMs: number): Promise<void> {
    const id = ++this.#serial;
    // The debugger would answer a line that starts with `print`.
    return this.#exchange(id, `0,print('<'+'${id}=[]${id}>')`, patienceMs);
  }

  #exchange<T>(id: number, line: string, patienceMs: number): Promise<T> {
    this.#heard = '';
    if (!this.#isClosed) this.#link.write(`${CLEAR_LINE}${NO_ECHO}${line}\n`);
    return new Promise<T>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Silence(SILENT)), patienceMs);
      this.#onNews = () => {
        const [mark, json] = answerTo(id, this.#heard);
        const isLocked = this.#heard.includes('Invalid password');
        if (!mark && !isLocked && !this.#isClosed) return;
        clearTimeout(timer);
        if (!mark) return reject(new UserError(isLocked ? LOCKED : DISCONNECTED));
        let value: T;
        try {
          [value] = JSON.parse(json) as [T];
        } catch {
          return reject(new UserError(GARBLED));
        }
        if (mark === '=') resolve(value);
        else reject(new UserError(`The board reported "${String(value)}". Try again.`));
      };
      this.#onNews();
    });
  }

  /**
   * Waits until the console answers. Ctrl-C can cost a program one of its intervals, so it is kept for
   * a board that is stuck: the first one enters the debugger, and the next leaves it.
   */
  async wake(): Promise<void> {
    for (let count = 1; ; count++) {
      if (INTERRUPTING_PINGS.includes(count)) this.#link.write(INTERRUPT);
      try {
        return await this.ping(FIRST_WAITS_MS[count - 1] ?? (2 * this.patienceMs) / PINGS);
      } catch (error) {
        if (count === PINGS || !(error instanceof Silence)) throw error;
      }
    }
  }

  /** Stops the program, and the timers and watches of the boot files that run even after a reset. */
  async stop(): Promise<void> {
    await this.restart('reset');
    // A watchdog outlasts the program that fed it.
    await this.ask('(clearTimeout(),clearWatch(),setInterval(E.kickWatchdog,200),0)');
  }

  /** `reset` stops the program; `load` starts it from Storage. */
  async restart(how: 'reset' | 'load'): Promise<void> {
    await this.ask(`global.beforeRestart=${how}()||1`);
    // The restart comes when the console is next idle.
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
    throw new UserError('The board did not restart. Plug it in again, and try again.');
  }
}
