// What a program on the emulator tells us. It goes among what is printed, between two marks.
import { textOnBoard } from '../../../../tools/errors/thrown.ts';

const [OPEN, CLOSE] = ['\x1e\x02', '\x1e\x03'];

/** An expression that sends the text that `code` gives, under a word for its kind. */
export const tell = (kind: string, code = '""'): string =>
  `USB.write("\\x1e\\x02${kind} ",${code},"\\x1e\\x03")`;

/** A function that sends an error's message and stack. */
export const tellError = (kind: string): string =>
  `e=>${tell(kind, `${textOnBoard('e')}+"\\n"+(e&&e.stack||"")`)}`;

export class Messages {
  readonly #listeners = new Map<string, (text: string) => void>();
  #printed = '';
  #message?: string;
  #last = '';

  constructor(private readonly onText: (text: string) => void) {}

  /** The listener is called from inside the firmware, and must not throw. */
  on(kind: string, listener: (text: string) => void): void {
    this.#listeners.set(kind, listener);
  }

  hear(char: string): void {
    const mark = this.#last + char;
    this.#last = char;
    if (this.#message === undefined) {
      if (mark !== OPEN) this.#printed += char;
      else [this.#printed, this.#message] = [this.#printed.slice(0, -1), ''];
    } else if (mark === CLOSE) {
      const [message, gap] = [this.#message, this.#message.indexOf(' ')];
      this.#message = undefined;
      this.#listeners.get(message.slice(0, gap))?.(message.slice(gap + 1, -1));
    } else this.#message += char;
  }

  /** Call this at rest. A message that has no end by then was only text. */
  flush(): void {
    const text = this.#printed + (this.#message === undefined ? '' : OPEN + this.#message);
    [this.#printed, this.#message] = ['', undefined];
    if (text) this.onText(text);
  }
}
