// How text from a wire or a file is shown, when it may hold any byte.

/** All that has no shape or would reorder its neighbours, but for a tab and the end of a line. */
const UNSEEN = /((?!\t|\r?\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}])/u;
const BYTES_IN_ROW = 8;

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, '0');

function escapeOf(character: string): string {
  const code = character.codePointAt(0)!;
  if (character === '\r') return '\\r';
  return code > 0xff ? `\\u{${hex(code, 4)}}` : `\\x${hex(code, 2)}`;
}

/** Plain text and escapes by turns, starting with plain text. */
export const withEscapes = (text: string): string[] =>
  text
    .split(UNSEEN)
    .map((piece, index) => (index % 2 ? escapeOf(piece) : piece.replaceAll('\r\n', '\n')));

/** Flash that is erased reads as FF. */
export const isText = (text: string): boolean => !/(?![\t\r\n])[\p{Cc}\xff]/u.test(text);

/** Each row has its offset, its bytes, and those of them that are ASCII. */
export function hexDump(bytes: string): string {
  const rows: string[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_IN_ROW) {
    const row = bytes.slice(at, at + BYTES_IN_ROW);
    const codes = [...row].map((byte) => hex(byte.charCodeAt(0), 2)).join(' ');
    rows.push(`${hex(at, 4)}  ${codes.padEnd(3 * BYTES_IN_ROW)}${row.replace(/[^ -~]/g, '.')}`);
  }
  return rows.join('\n');
}
