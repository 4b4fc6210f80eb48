// What the flash should hold, in the format of docs/internals/save-format.md.
import { games } from './catalogue.ts';

const eighths = (key, label, initial) => ({ key, label, initial, values: [...'12345678'] });

export const DIFFICULTY = {
  key: 'df',
  label: 'Difficulty',
  values: ['Easy', 'Medium', 'Hard'],
  initial: 1,
};
export const CONTRAST = eighths('ct', 'LCD contrast', 5);
export const BACKLIGHT = eighths('bl', 'LCD brightness', 5);
export const BRIGHTNESS = eighths('mb', 'Matrix bright.', 3);
export const SOUND = { key: 'so', label: 'Sound', values: ['Off', 'On'], initial: 1 };
export const THEME = {
  key: 'th',
  label: 'Theme tune',
  values: ['Slither', 'Rattle', 'Charmer'],
  initial: 0,
};

const THEMES = [
  'A4 C5 E5 D5 C5 E5 A5 G5 E5 G5 A5 C6 B5 - A5 A5',
  'G5 - G5 D5 G5 - G5 F5 - A#5 - A#5 F5 A#5 D6 D6',
  'D5 D#5 F#5 G5 F#5 D#5 D5 - A5 A#5 A5 F#5 G5 D#5 D5 D5',
];

export const playTheme = ({ saved, sound }) => sound.play(THEMES[saved.value(THEME)], 120);

export class Saved {
  entries = {};
  #tables = {};

  get name() {
    return this.entries.nm ?? 'AAA';
  }

  set name(name) {
    this.entries.nm = name;
  }

  get game() {
    return games.find(({ key }) => key === this.entries.gm) ?? games[0];
  }

  set game({ key }) {
    this.entries.gm = key;
  }

  value({ key, initial }) {
    return this.entries[key]?.charCodeAt(0) ?? initial;
  }

  choose({ key }, value) {
    this.entries[key] = String.fromCharCode(value);
  }

  /** Takes on trust what a game with no expectations has saved, but for its high scores. */
  adopt(entries, game) {
    const scores = this.entries[game.key];
    this.entries = { ...entries, [game.key]: scores };
  }

  table({ key }) {
    return this.#tables[key] ?? [];
  }

  setTable({ key }, table) {
    this.#tables[key] = table;
    this.entries[key] = table
      .map(({ name, score }) => name + String.fromCharCode(score % 256, score >> 8))
      .join('');
  }
}
