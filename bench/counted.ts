import { readFileSync } from 'node:fs';
import type { StorageFile } from '../targets/pico/build/storage.ts';
import { qemuInterpreter, textFile } from '../test/espruino/interpreter.ts';

export const deviceScript = (name: string): string =>
  readFileSync(new URL(name, import.meta.url), 'utf8');

/** Boots the firmware with counter.js ahead of `files`, and gives what they pass to `report`. */
export async function runCounted<T>(firmware: string, files: StorageFile[]): Promise<T> {
  const counter = textFile('.boot0', deviceScript('counter.js'));
  const lines = await qemuInterpreter(firmware, true).boot([counter, ...files], /RESULT /);
  return JSON.parse(lines.at(-1)!.split('RESULT ')[1]) as T;
}

export const print = (label: string, figure: number | string): void =>
  console.log(`  ${label.padEnd(52)}${figure.toLocaleString('en').padStart(12)}`);
