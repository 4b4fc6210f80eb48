// The console's software: what it has saved, its levels, and its recovery from an error.
import type { ConsoleDevice } from '../device.ts';
import type { Part } from './part.ts';
import { alone, mistake, wordsOf, writeJson } from './words.ts';

const LONGEST_SAVED_VALUE = 255;
const SAVE_ENTRY =
  /^(\w{1,16})\s+("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")\s*(?:#.*)?$/u;

export const saveStep = (key: string, value: string): string => `save ${key} ${writeJson(value)}`;

export const cartridge: Part<ConsoleDevice> = {
  usage: { steps: 'fault', preamble: 'save KEY "VALUE", level JSON' },
  steps: {
    fault: alone({ run: (device) => device.fault() }),
    save(rest) {
      const [, key, json] =
        SAVE_ENTRY.exec(rest) ??
        mistake('save needs a key and a JSON string, such as nm "BOB"', []);
      const value = JSON.parse(json) as string;
      if (value.length > LONGEST_SAVED_VALUE || /[\u0100-\uffff]/.test(value))
        mistake(`save holds at most ${LONGEST_SAVED_VALUE} characters, each up to \\u00ff`, []);
      return { prepare: (start) => (start.entries ??= []).push([key, value]) };
    },
    level(json) {
      if (!json.startsWith('{'))
        mistake("level needs a level file's JSON, on one line", wordsOf(json));
      return { prepare: (start, line) => (start.levels ??= []).push({ json, line }) };
    },
  },
};
