import { createInterface } from 'node:readline/promises';

/** With no terminal to ask at, the answer is no. */
export async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    return /^\s*y/i.test(await terminal.question(`${question} [y/N] `));
  } finally {
    terminal.close();
  }
}
