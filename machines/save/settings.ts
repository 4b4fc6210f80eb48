// The console's own settings.
import { buzzer, lcd, matrix, store } from '../../drivers/hardware.ts';
import { cartridge } from '../cartridge.ts';
import type { Game } from '../game.ts';
import { tune } from '../tune.ts';
import { choose, chosen, type Option } from './options.ts';

export const NAME_KEY = 'nm';
export const GAME_KEY = 'gm';
const EIGHTHS = '12345678';

export const DIFFICULTY: Option = {
  key: 'df',
  label: 'Difficulty',
  values: ['Easy', 'Medium', 'Hard'],
  initial: 1,
};
const CONTRAST: Option = { key: 'ct', label: 'LCD contrast', values: EIGHTHS, initial: 5 };
const BACKLIGHT: Option = { key: 'bl', label: 'LCD brightness', values: EIGHTHS, initial: 5 };
const BRIGHTNESS: Option = { key: 'mb', label: 'Matrix bright.', values: EIGHTHS, initial: 3 };
export const SOUND: Option = { key: 'so', label: 'Sound', values: ['Off', 'On'], initial: 1 };
export const THEME: Option = {
  key: 'th',
  label: 'Theme tune',
  values: ['Slither', 'Rattle', 'Charmer'],
  initial: 0,
};

export const consoleOptions = (): Option[] => [
  DIFFICULTY,
  CONTRAST,
  BACKLIGHT,
  BRIGHTNESS,
  SOUND,
  THEME,
];

const levelOf = (option: Option): number => (chosen(option) + 1) / 8;

export function applySettings(): void {
  lcd.setContrast(levelOf(CONTRAST));
  lcd.setBacklight(levelOf(BACKLIGHT));
  matrix.setBrightness(levelOf(BRIGHTNESS));
  buzzer.setMuted(!chosen(SOUND));
}

export function dimDisplay(): void {
  lcd.setBacklight(1 / 8);
  matrix.setBrightness(1 / 8);
}

export function restoreDisplay(): void {
  for (const option of [CONTRAST, BACKLIGHT, BRIGHTNESS]) choose(option, option.initial);
  applySettings();
}

const SLITHER = tune`A4 C5 E5 D5 C5 E5 A5 G5 E5 G5 A5 C6 B5 - A5 A5`;
const RATTLE = tune`G5 - G5 D5 G5 - G5 F5 - A#5 - A#5 F5 A#5 D6 D6`;
const CHARMER = tune`D5 D#5 F#5 G5 F#5 D#5 D5 - A5 A#5 A5 F#5 G5 D#5 D5 D5`;

export function playTheme(): void {
  buzzer.play([SLITHER, RATTLE, CHARMER][chosen(THEME)], 120);
}

export const playerName = (): string => store.get(NAME_KEY) || 'AAA';
export const setPlayerName = (name: string): void => store.set(NAME_KEY, name);

export function chosenGame(): Game {
  const key = store.get(GAME_KEY);
  // On the Pico, `find` and its callback are slower than a loop.
  for (const game of cartridge.games) if (game.key === key) return game;
  return cartridge.games[0];
}

export const chooseGame = (game: Game): void => store.set(GAME_KEY, game.key);
