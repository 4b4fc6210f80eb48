// Espruino's JSON.parse takes much that is not JSON, reads fractions roughly, and takes no reviver.
import { utf8 } from './escapes.ts';
import { ownKeys, type Bag } from './keys.ts';
import { toNumber } from './numbers.ts';
import type { Change } from './json.ts';

/** Reads what `text` holds, and throws if that is not strictly JSON. */
function readStrictly(text: string): unknown {
  let at = 0;
  const expect = (isRight: unknown): void => {
    if (!isRight) throw new SyntaxError(`Bad JSON at position ${at}`);
  };
  const next = (): string => {
    while (at < text.length && ' \t\r\n'.includes(text[at])) at++;
    return text.charAt(at);
  };
  const takes = (character: string): boolean => next() === character && !!++at;

  function readEscape(): string {
    const letter = text.charAt(at++);
    const short = letter && '"\\/\b\f\n\r\t'.charAt('"\\/bfnrt'.indexOf(letter));
    if (short) return short;
    const hex = text.substr(at, 4);
    expect(letter === 'u' && hex.length === 4 && !/[^0-9a-f]/i.test(hex));
    let code = parseInt(hex, 16);
    at += 4;
    const second = text.substr(at, 2) === '\\u' ? parseInt(text.substr(at + 2, 4), 16) : 0;
    if (code >> 10 === 0x36 && second >> 10 === 0x37) {
      code = 0x10000 + ((code & 1023) << 10) + (second & 1023);
      at += 6;
    }
    // As the build stores it.
    return code < 256 ? String.fromCharCode(code) : utf8(code);
  }

  function readText(): string {
    expect(takes('"'));
    const end = text.indexOf('"', at);
    let read = text.slice(at, end);
    if (end >= 0 && !/[^ -~]/.test(read) && !read.includes('\\')) at = end;
    else {
      for (read = ''; text.charAt(at) !== '"';) {
        const code = text.charCodeAt(at++);
        expect(code >= 32);
        read += code === 92 ? readEscape() : String.fromCharCode(code);
      }
    }
    at++;
    return read;
  }

  function readWord(): unknown {
    const start = at;
    while (at < text.length && !' \t\r\n,]}'.includes(text[at])) at++;
    const word = text.slice(start, at);
    const known = ['true', 'false', 'null'].indexOf(word);
    if (known >= 0) return [true, false, null][known];
    const shape = word.replace(/\d\d*/g, '0').replace(/[eE][-+]0/, 'e0');
    const shapes = ['0', '0.0', '0e0', '0E0', '0.0e0', '0.0E0'];
    expect(shapes.includes(shape.replace(/^-/, '')) && !/^-*0\d/.test(word));
    return toNumber(word);
  }

  function readValue(): unknown {
    if (next() === '"') return readText();
    const isList = takes('[');
    if (!isList && !takes('{')) return readWord();
    const made = (isList ? [] : {}) as Bag & unknown[];
    const close = isList ? ']' : '}';
    if (takes(close)) return made;
    do {
      const key = isList ? made.length : readText();
      expect(isList || takes(':'));
      const value = readValue();
      // It cannot be a plain key on Espruino, and must not change the prototype.
      if (key !== '__proto__') made[key] = value;
    } while (takes(','));
    expect(takes(close));
    return made;
  }

  const value = readValue();
  expect(!next());
  return value;
}

const squeeze = (text: string): string => text.replace(/[ \t\r\n]/g, '');

/** Espruino's own result, if writing that gives the text again. It keeps both of two equal keys. */
function readQuickly(text: string): unknown {
  if (/\d[.eE]/.test(text) || /-\s/.test(text) || /[^ -~\t\r\n]/.test(text) || text.includes('\\'))
    return undefined;
  const keys: string[] = squeeze(text).match(/"[^"]*":/g) ?? [];
  if (keys.some((key, at) => keys.indexOf(key) < at) || keys.includes('"__proto__":'))
    return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return squeeze(JSON.stringify(value)) === squeeze(text) ? value : undefined;
  } catch {
    return undefined;
  }
}

export const parseJson = (text: unknown): unknown =>
  readQuickly(String(text)) ?? readStrictly(String(text));

export function reviveJson(text: unknown, revive?: Change): unknown {
  const visit = (holder: Bag, key: string): unknown => {
    const value = holder[key] as Bag;
    if (value && typeof value === 'object') {
      for (const inner of ownKeys(value)) {
        if ((value[inner] = visit(value, inner)) === undefined) delete value[inner];
      }
    }
    return revive!.call(holder, key, value);
  };
  return typeof revive === 'function' ? visit({ '': parseJson(text) }, '') : parseJson(text);
}
