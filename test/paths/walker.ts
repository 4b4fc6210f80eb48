import assert from 'node:assert/strict';
import { POLL_MS } from '../../drivers/joystick.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { entriesOf } from '../../targets/node/save/entries.ts';
import { Player } from '../support/player.ts';
import { Referee } from './referee.ts';
import { Saved } from './saved.ts';

const PATIENCE_MS = 4000;
const GLANCE_MS = 20;

const filled = (entries) =>
  Object.entries(entries)
    .filter(([, value]) => value)
    .sort();

/** A player whose console is checked against the expectations whenever anything happens on it. */
export class Walker extends Player {
  #saved = new Saved();
  #referee;
  #faults = [];

  constructor(setup, coverage) {
    super({ setup });
    const { seed, memory } = this;
    const inspect = (event) => {
      coverage.note(event);
      // XState would take an error thrown here for the machine's own, so it waits for the check.
      try {
        this.#referee.hear(event);
      } catch (error) {
        this.#faults.push(error);
      }
      this.stirred = true;
    };
    this.device = createNodeDevice({ setup, seed, memory, inspect });
    this.#checkAfterBootsAndTimers();
    this.device.powerOn();
  }

  get place() {
    return this.#referee.place;
  }

  /** Lets the timers run until they lead to another place, if they do. */
  linger() {
    const { place } = this;
    let ms = 0;
    try {
      while (ms < PATIENCE_MS && this.place === place) {
        ms += GLANCE_MS;
        this.device.advance(GLANCE_MS);
      }
    } finally {
      this.script += `wait ${ms}\n`;
    }
    return this;
  }

  checkSave() {
    assert.equal(
      JSON.stringify(filled(entriesOf(this.memory))),
      JSON.stringify(filled(this.#saved.entries)),
    );
  }

  /** Input reaches the machines from timers too, so nothing happens unchecked. */
  #checkAfterBootsAndTimers() {
    const { device } = this;
    const { clock } = device;
    for (const name of ['setTimeout', 'setInterval']) {
      const set = clock[name];
      clock[name] = (callback, ms) =>
        set(() => {
          callback();
          if (this.stirred || ms !== POLL_MS) this.#check();
        }, ms);
    }
    for (const name of ['powerOn', 'fault']) {
      const start = device[name].bind(device);
      device[name] = () => {
        this.#referee = new Referee(clock.now, this.#saved);
        start();
        this.#check();
      };
    }
  }

  #check() {
    if (this.#faults.length) throw this.#faults[0];
    const { frame } = this;
    if (this.stirred) this.#referee.checkDisplay(frame, this.device.leds);
    this.#referee.checkSound(frame);
    this.stirred = false;
  }
}
