import assert from 'node:assert/strict';
import { POLL_MS } from '../../drivers/joystick.ts';
import { entriesOf } from '../../targets/node/save/entries.ts';
import { ConsoleSystem } from '../../targets/paths/game-subject.ts';
import { Referee } from './referee.ts';
import { Saved } from './saved.ts';

const filled = (entries) =>
  Object.entries(entries)
    .filter(([, value]) => value)
    .sort();

/** A console that is checked against the expectations whenever anything happens on it. */
export class RefereedConsole extends ConsoleSystem {
  #saved = new Saved();
  #referee;
  #faults = [];
  #hadInput = false;

  constructor(setup, preamble, inspect) {
    super(setup, preamble, (event) => {
      inspect(event);
      this.#hear(event);
    });
    this.#checkAfterBootsAndTimers();
  }

  place() {
    return this.#referee.place;
  }

  check() {
    assert.equal(
      JSON.stringify(filled(entriesOf(this.device.memory))),
      JSON.stringify(filled(this.#saved.entries)),
    );
  }

  #hear(event) {
    // XState would take an error thrown here for the machine's own, so it waits for the check.
    try {
      this.#referee.hear(event);
    } catch (error) {
      this.#faults.push(error);
    }
    this.#hadInput = true;
  }

  /** Input reaches the machines from timers too, so nothing happens unchecked. */
  #checkAfterBootsAndTimers() {
    const { device, clock } = this;
    for (const name of ['setTimeout', 'setInterval']) {
      const set = clock[name];
      clock[name] = (callback, ms) =>
        set(() => {
          callback();
          if (this.#hadInput || ms !== POLL_MS) this.#checkFrame();
        }, ms);
    }
    for (const name of ['powerOn', 'fault']) {
      const start = device[name].bind(device);
      device[name] = () => {
        this.#referee = new Referee(clock.now, this.#saved);
        start();
        this.#checkFrame();
      };
    }
  }

  #checkFrame() {
    if (this.#faults.length) throw this.#faults[0];
    const game = this.#referee.takeUnjudgedGame();
    if (game) this.#saved.adopt(entriesOf(this.device.memory), game);
    if (this.#referee.isAway) return;
    const frame = this.device.frame();
    if (this.#hadInput) this.#referee.checkDisplay(frame, this.device.leds);
    this.#referee.checkSound(frame);
    this.#hadInput = false;
  }
}
