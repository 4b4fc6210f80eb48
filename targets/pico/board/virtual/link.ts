// The build's files as one text. Espruino's `eval` runs a module in its caller's scope, which V8's
// does not do in strict code, so each module is written out where it is run.
import { MODULE_PREFIX } from '../../../../tools/compiler/espruino/split/files.ts';
import { detokenise } from '../../../../tools/compiler/espruino/tokens.ts';
import { BOOT_FILE, type StorageFile } from '../../build/storage.ts';
import { BoardFault } from '../fault.ts';

/** As `detokenise` spells it. Inside a string, the quotes would be escaped. */
const RUNS_MODULE = /eval\(\$\( "(\w+)" \)\)/g;

/** Is told where each token stands in the text, and where in which file. */
type OnToken = (inText: number, file: StorageFile, inBytes: number) => void;

export function link(files: readonly StorageFile[], onToken?: OnToken): string {
  let text = '';
  function add(name: string): void {
    const file = files.find((it) => it.name === name);
    if (!file) throw new BoardFault('Storage', `there is no ${name}. Pass the build's files.`);
    const tokens: number[][] = [];
    const code = detokenise(file.bytes, onToken && ((...places) => void tokens.push(places)));
    const copy = (from: number, to: number): void => {
      for (const [inText, inBytes] of tokens)
        if (inText >= from && inText < to) onToken!(text.length + inText - from, file, inBytes);
      text += code.slice(from, to);
    };
    let done = 0;
    for (const { 0: call, 1: module, index } of code.matchAll(RUNS_MODULE)) {
      copy(done, index);
      text += '{';
      add(MODULE_PREFIX + module);
      text += '}';
      done = index + call.length;
    }
    copy(done, code.length);
  }
  add(BOOT_FILE);
  return text;
}
