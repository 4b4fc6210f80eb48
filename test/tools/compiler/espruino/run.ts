// Runs a program that prints END when it is done, and gives the lines before that.
import { runInNewContext } from 'node:vm';
import { escapeForLexer } from '../../../../tools/compiler/espruino/passes/text.ts';
import { lower } from '../../../../tools/compiler/espruino/passes/lower.ts';
import { addPolyfills } from '../../../../tools/compiler/espruino/passes/polyfill.ts';
import { tokenise } from '../../../../tools/compiler/espruino/tokens.ts';
import { print } from '../../../../tools/compiler/espruino/print.ts';
import { after, rewrite } from './passes.ts';
import { textFile } from '../../../targets/pico/interpreter/interpreter.ts';

/** With the library's versions in place, but not minified, which takes most of a build's time. */
export const polyfilled = (source: string): string => rewrite(source, lower, addPolyfills);

export const escaped = (code: string): string => print(after(code, escapeForLexer)).code;

export const printedOnNode = (code: string): Promise<string[]> =>
  new Promise((done) => {
    const lines: string[] = [];
    const print = (...values) => {
      const line = values.map(String).join(' ');
      if (line === 'END') done(lines);
      else if (line) lines.push(line);
    };
    runInNewContext(`'use strict';${code}`, {
      print,
      setTimeout,
      queueMicrotask,
      structuredClone,
      atob,
      btoa,
    });
  });

export async function printedOn(interpreter, code: string, asText = false): Promise<string[]> {
  const source = `print("");print("BEGIN");${code}`;
  const file = asText
    ? textFile('.bootcde', source)
    : { name: '.bootcde', bytes: tokenise(source) };
  const lines = await interpreter.boot([file], /^>?END$/);
  // The console shows its prompt whenever the program waits.
  const printed = lines.slice(lines.indexOf('BEGIN') + 1, -1);
  return printed.map((line) => line.replace(/^.*\[J/s, '')).filter(Boolean);
}
