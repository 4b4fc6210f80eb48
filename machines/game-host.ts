// What a game's host/ folder may offer the targets. None of it goes to the device.
import type { AnyMachineSnapshot } from 'xstate';
import type { Game, Levels } from './game.ts';
import type { Option } from './save/options.ts';

export type Tap = 'up' | 'down' | 'left' | 'right' | 'press';

export interface GameHost {
  game: Game;
  /** The taps that a click on LED (x, y) stands for, given the game's snapshot. It may be none. */
  tapsFor?(x: number, y: number, snapshot: AnyMachineSnapshot): Tap[];
  hot?: HotCode;
  /** The config file has one `levels` and one `gameSettings`, so only one game may have this. */
  levels?: LevelFormat;
}

/** What runs at every step of a game. The build puts it where Espruino looks first. */
export interface HotCode {
  machineIds: string[];
  /** How the names of its top-level functions start. */
  functions: string[];
}

export type JsonSchema = Record<string, unknown>;

/** Keys and indices that lead to a value in a file. */
export type Path = PropertyKey[];

/** A value in which any part may be missing. */
export type Draft<T> = T extends object ? { [Key in keyof T]?: Draft<T[Key]> } : T;

/** A file that is being checked. A complaint follows the value's name: "is off the board. …". */
export interface Checked<File> {
  /** The parts that fit the schema. The others have been reported. */
  readonly draft: Draft<File>;
  fail(path: Path, complaint: string): void;
  warn(path: Path, complaint: string): void;
}

/** One level, checked and not yet packed. */
export interface LevelPlan {
  /** As the LCD shows it. */
  name: string;
}

/** How a game's level files are read, shown and packed. A file's `name` is read for it. */
export interface LevelFormat<Settings = object, File = object, Plan extends LevelPlan = LevelPlan> {
  /** The game's name in messages, where it need not fit the LCD. */
  title: string;
  /** The line of Settings that chooses a level. */
  option(): Option;
  /** What makes a level large, to finish "The levels take 900 bytes, …". */
  bytesFor: string;

  defaults: Settings;
  /** Of `gameSettings` in the config file. */
  settingsSchema: JsonSchema;
  checkSettings(config: Checked<{ gameSettings: Settings }>): void;

  schema: JsonSchema;
  /** The result is used only if nothing failed. */
  read(file: Checked<File>, settings: Settings): Omit<Plan, 'name'>;
  write(plan: Plan): File;
  /** For `level check`: plain data for programs, and a picture for people. */
  summarise(plan: Plan): object;
  draw(plan: Plan, settings: Settings): string;
  /** Every level that the game offers. The last of `own` is the chosen one. */
  pack(settings: Settings, own: Plan[]): Levels;
}
