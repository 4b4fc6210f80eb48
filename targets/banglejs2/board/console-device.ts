// The console on a watch: the joystick's moves become gestures, and frames come from the pixels.
import { isDeepStrictEqual } from 'node:util';
import { HOLD_MS } from '../../../drivers/joystick.ts';
import { bytesOf } from '../../node/bytes.ts';
import { FAULT, type ConsoleDevice, type Frame } from '../../node/device.ts';
import type { FlashMemory } from '../../node/flash-memory.ts';
import { SIDE_BUTTON_MS } from '../../node/mocks/touch.ts';
import { randomSeed } from '../../node/seed.ts';
import { CENTRE, snap, STICK_POSITIONS, type StickInput } from '../../node/stick.ts';
import { BoardFault } from '../../pico/board/fault.ts';
import type { StorageFile } from '../../pico/build/storage.ts';
import { APP_FILE } from '../build/names.ts';
import { filesFor, isSaveFile, keepSave } from './save.ts';
import { lcdIn, matrixIn } from './screen.ts';
import { SCREEN, type Watch, type WatchOptions } from './watch.ts';

export interface WatchConsoleOptions extends WatchOptions {
  /** Those of the build. */
  files: readonly StorageFile[];
  /** Read at the start, and kept up to date. */
  memory?: FlashMemory;
}

const MIDDLE = SCREEN / 2;
const SWIPE_PIXELS = 40;
/** Espruino runs it before any app. */
const SEED_FILE = '.boot2';

const UNCAUGHT = /^Uncaught /m;

const LACKING = new Set(['tone', 'contrast', 'backlight', 'brightness', 'flash']);
/** The two rows in a game's path that the build rewords. */
const asOnWatch = (row: string): string =>
  row.replace(/^(↑↓←→) press/, '$1 tap  ').replace(/^Press to start/, 'Tap to start  ');

/** A frame's `tone` is 0, and its three levels are 1: the watch has none of them. */
export class WatchConsole implements ConsoleDevice {
  readonly watch: Watch;
  readonly memory?: FlashMemory;
  #stick: StickInput = 'centre';
  #finger?: [x: number, y: number];
  /** When the press that is under way becomes a hold. */
  #holdAt?: number;
  #isPressed = false;
  /** When the firmware will take the side button for pressed. */
  #clickAt = Infinity;
  #saved: StorageFile[] = [];
  #isOn = false;
  #failure?: string;

  constructor(
    makeWatch: (options: WatchOptions) => Watch,
    { memory, files, seed = randomSeed(), ...options }: WatchConsoleOptions,
  ) {
    this.memory = memory;
    const onError = (report: string): void => {
      if (report.startsWith(String(FAULT))) return;
      if (options.onError) options.onError(report);
      else this.#failure ??= report;
    };
    // The same seed gives the same run as on the other targets.
    const seeding = { name: SEED_FILE, bytes: bytesOf(`E.hwRand=()=>${seed | 0};`) };
    this.watch = makeWatch({
      ...options,
      seed,
      files: [...files, seeding, ...(memory ? filesFor(memory) : [])],
      onError,
      onText(text) {
        // The app has caught it, and shows its screen for it.
        const [before, ...reports] = text.replaceAll('\r', '').split(UNCAUGHT);
        if (before) options.onText?.(before);
        reports.forEach((report) => onError(report.trimEnd()));
      },
    });
  }

  /** Nothing is held at boot, since the watch has a use of its own for that. */
  powerOn(): void {
    this.#lift();
    this.watch.setButton(false);
    [this.#holdAt, this.#clickAt, this.#isOn] = [undefined, Infinity, true];
    this.watch.powerOn();
    this.watch.load(APP_FILE);
    this.#settle();
  }

  advance(ms: number): void {
    const { watch } = this;
    const until = watch.ms + ms;
    if (this.#holdAt !== undefined && this.#holdAt <= until) {
      watch.advance(this.#holdAt - watch.ms);
      this.#holdAt = undefined;
      this.#clickAt = watch.ms + SIDE_BUTTON_MS;
      watch.setButton(true);
    }
    if (this.#clickAt <= until) {
      watch.advance(Math.max(0, this.#clickAt - 1 - watch.ms));
      // Only a game has a use for a hold. Anywhere else it would close the app, so it is cut short.
      if (watch.evaluate('statecade.isPlaying()')) watch.advance(this.#clickAt - watch.ms);
      this.#clickAt = Infinity;
      watch.setButton(false);
    }
    watch.advance(until - watch.ms);
    this.#settle();
  }

  setStick(x: number, y: number): void {
    const stick = snap(x, y);
    if (stick === this.#stick) return;
    this.#stick = stick;
    if (!this.#isOn) return;
    this.#lift();
    if (stick !== 'centre') {
      const [toX, toY] = STICK_POSITIONS[stick].map(
        (share) => MIDDLE + 2 * (share - CENTRE) * SWIPE_PIXELS,
      );
      this.#finger = [toX, toY];
      this.watch.touch(MIDDLE, MIDDLE, true);
      this.watch.touch(toX, toY, true);
    }
    this.#settle();
  }

  /** A short press is a tap, for which the finger has to leave a swipe. A long one is the side button. */
  setButton(pressed: boolean): void {
    if (pressed === this.#isPressed) return;
    this.#isPressed = pressed;
    const isTap = this.#holdAt !== undefined;
    this.#holdAt = pressed ? this.watch.ms + HOLD_MS : undefined;
    if (!isTap) return;
    this.#lift();
    this.watch.touch(MIDDLE, MIDDLE, true);
    this.watch.touch(MIDDLE, MIDDLE, false, 'tap');
    this.#settle();
  }

  fault(): void {
    this.watch.evaluate(`statecade.fail(new Error(${JSON.stringify(FAULT.message)}))`);
    this.#settle();
  }

  frame(): Frame {
    if (!this.#isOn) throw new Error('The device is off. Call powerOn() first.');
    const pixels = this.watch.pixels();
    const shown = { lcd: lcdIn(pixels), matrix: matrixIn(pixels) };
    return { ms: this.watch.ms, ...shown, tone: 0, contrast: 1, backlight: 1, brightness: 1 };
  }

  comparable(shown: Partial<Frame>): object {
    const kept = Object.keys(shown).filter((key) => !LACKING.has(key) && key !== 'actors');
    const fields = Object.fromEntries(kept.map((key) => [key, shown[key as keyof Frame]]));
    return shown.lcd ? { ...fields, lcd: shown.lcd.map(asOnWatch) } : fields;
  }

  #lift(): void {
    if (this.#finger) this.watch.touch(...this.#finger, false);
    this.#finger = undefined;
  }

  #settle(): void {
    const failure = this.#failure;
    this.#failure = undefined;
    if (this.memory) {
      const saved = this.watch.files().filter(isSaveFile);
      if (!isDeepStrictEqual(saved, this.#saved)) keepSave(saved, this.memory);
      this.#saved = saved;
    }
    if (failure) throw new BoardFault('Espruino', failure);
  }
}
