// What a program on the emulator tells us. It goes among what is printed, between two marks.
import { textOnBoard } from '../../../../tools/errors/thrown.ts';

const [OPEN, CLOSE] = ['\x1e\x02', '\x1e\x03'];

/** Code that sends the value of `code`, by way of JSON. */
export const tell = (kind: string, code: string): string =>
  `USB.write("\\x1e\\x02"+JSON.stringify(["${kind}",${code}])+"\\x1e\\x03")`;

/** A function that sends an error's message and stack. */
export const tellError = (kind: string): string =>
  `e=>${tell(kind, `${textOnBoard('e')}+"\\n"+(e&&e.stack||"")`)}`;

export interface Heard {
  text: string;
  messages: [kind: string, value: unknown][];
}

export function separate(output: string): Heard {
  const [text, ...rest] = output.split(OPEN);
  const heard: Heard = { text, messages: [] };
  for (const part of rest) {
    const [json, after] = part.split(CLOSE) as [string, string?];
    // The interpreter may run out of memory part way.
    if (after !== undefined && json.endsWith(']')) {
      heard.messages.push(JSON.parse(json) as [string, unknown]);
    }
    heard.text += after ?? json;
  }
  return heard;
}
