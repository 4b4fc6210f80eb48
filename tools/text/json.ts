// From text to a syntax tree. Comments and trailing commas are allowed.
import {
  createScanner,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { quote } from '../errors/printable.ts';
import { UserError } from '../errors/user-error.ts';
import { Report } from './report.ts';

const BAD_NUMBER = 'This number is incomplete. Write it in plain digits, such as 12.';
const BAD_ESCAPE =
  'A backslash in text starts an escape. Write \\\\ for a backslash, or / in a path.';

const FIXES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'A key is missing here. Add one in double quotes, or remove a comma.',
  ValueExpected: 'A value is missing here. Add one, or remove a comma.',
  ColonExpected: 'A colon is missing. Put one between the key and this value.',
  CommaExpected: 'A comma is missing before this. Add one, or close the bracket before it.',
  CloseBraceExpected: 'A { is never closed. Add the } that belongs to it.',
  CloseBracketExpected: 'A [ is never closed. Add the ] that belongs to it.',
  EndOfFileExpected: 'The file goes on after its outermost { }. Remove the rest, or a stray }.',
  UnexpectedEndOfComment: 'This comment is never closed. End it with */.',
  UnexpectedEndOfString: 'This text is never closed. End it with " on the same line.',
  InvalidCharacter: 'This text holds a tab or another control character. Remove it.',
  InvalidNumberFormat: BAD_NUMBER,
  UnexpectedEndOfNumber: BAD_NUMBER,
  InvalidUnicode: BAD_ESCAPE,
  InvalidEscapeCharacter: BAD_ESCAPE,
};

/** Text pasted from a web page is indented with no-break spaces, which JSON does not know. */
function withPlainSpaces(text: string): string {
  const scanner = createScanner(text);
  let plain = '';
  while (plain.length < text.length) {
    scanner.scan();
    const token = text.slice(plain.length, scanner.getPosition());
    plain += token.startsWith('"') ? token : token.replace(/\p{Zs}/gu, ' ');
  }
  return plain;
}

function explainError({ error, offset, length }: ParseError, text: string): string {
  const found = quote(text.slice(offset, offset + length));
  return (
    FIXES[printParseErrorCode(error)] ??
    `${found} is not JSON. Put keys and text in straight double quotes, and start comments with //.`
  );
}

export interface ParsedJson {
  root: Node;
  report: Report;
  /** What the tree's offsets count in. */
  text: string;
}

export function parseJson(written: string, name: string): ParsedJson {
  const text = withPlainSpaces(written);
  const report = new Report(name, text);
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch (cause) {
    // The parser's only way to fail is to run out of stack.
    throw new UserError(`${name} nests brackets too deeply. Check that it is the file you meant.`, {
      cause,
    });
  }
  // Errors after the first are mostly its echoes.
  if (errors.length) report.fail(errors[0].offset, explainError(errors[0], text));
  report.conclude();
  if (!root) throw new UserError(`${name} is empty. It should hold a JSON object, in { }.`);
  return { root, report, text };
}
