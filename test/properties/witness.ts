import { store } from '../../drivers/hardware.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { cartridgeOf, defaultSetup } from '../../targets/node/setup.ts';
import { Player } from '../support/player.ts';

export const GAMES = cartridgeOf(defaultSetup()).games;

/** ASCII but for the two codes where the LCD's ROM differs, and the console's five symbols. */
const SHOWABLE = /^[ -[\]-}♥↑↓←→]{16}$/;

const treeOf = (actor) => [actor, ...Object.values(actor.getSnapshot().children).flatMap(treeOf)];
const screenOf = (actor) => (actor._parent?._parent ? screenOf(actor._parent) : actor);
const nameOf = (actor) => actor.logic.id;

/** A player who checks the console after every step, and after every timer that changed it. */
export class Witness extends Player {
  /** The first breach of each property, with the script up to it. */
  breaches = {};
  /** The script that first led to each combination of states. */
  states = new Map();
  /** What the run got to see, to show that the properties were put to the test. */
  sights = new Set();
  #muted = false;
  #changed = false;
  #acting;
  #tune;
  #polling;

  constructor(seed) {
    super({ seed });
    const inspect = ({ type, actorRef }) => {
      this.#changed = true;
      if (type === '@xstate.action') this.#acting = actorRef;
    };
    this.device = createNodeDevice({ setup: this.setup, seed, memory: this.memory, inspect });
    this.#watch(this.device.clock);
    this.device.powerOn();
  }

  get actors() {
    return treeOf(this.device.actor);
  }

  /** The snapshot of a machine, if it is running. */
  running(id) {
    return this.actors.find((actor) => nameOf(actor) === id)?.getSnapshot();
  }

  breach(property, problem) {
    this.breaches[property] ??= { problem, script: this.script };
  }

  do(steps) {
    for (const step of steps.split(/,\s*/)) {
      super.do(step);
      if (this.#changed) this.#look();
      this.#checkTimers();
      const state = this.actors.map((one) => nameOf(one) + JSON.stringify(one.getSnapshot().value));
      if (!this.states.has(`${state}`)) this.states.set(`${state}`, this.script);
    }
    return this;
  }

  #watch(clock) {
    const { setTimeout, setInterval, clearTimeout } = clock;
    const clearAll = clock.clearAll.bind(clock);
    const watched = (callback, isTune) => () => {
      callback();
      if (this.#changed || isTune) this.#look();
    };
    clock.setTimeout = (callback, ms) => setTimeout(watched(callback), ms);
    // A boot's first interval reads the joystick. Every later one plays a tune.
    clock.setInterval = (callback, ms) => {
      const id = setInterval(watched(callback, this.#polling), ms);
      if (this.#polling) this.#tune = { id, screen: screenOf(this.#acting) };
      this.#polling = true;
      return id;
    };
    clock.clearTimeout = (id) => {
      if (id === this.#tune?.id) this.#tune = undefined;
      clearTimeout(id);
    };
    clock.clearAll = () => {
      this.#polling = this.#tune = undefined;
      clearAll();
    };
  }

  #look() {
    this.#changed = false;
    const { lcd, tone } = this.frame;
    const screen = this.device.actor.getSnapshot().children.screen;
    if (!screen) return;
    if (!lcd.every((row) => SHOWABLE.test(row))) this.breach('lcd', `The LCD holds ${lcd}`);

    if (lcd[0].startsWith('→Sound')) this.#muted = lcd[1].includes('Off');
    if (this.#muted && tone) this.breach('silence', `${tone} Hz sounds with the sound off`);
    this.sights.add(`${nameOf(screen)} ${this.#muted ? 'muted' : tone ? 'sounding' : 'quiet'}`);

    if ((tone || this.#tune) && this.#tune?.screen !== screen) {
      this.breach('leftovers', `A tune plays on into ${nameOf(screen)}`);
    }
    if (nameOf(screen) === 'gameOver' || nameOf(screen) === 'nameEntry') this.#checkScores();
  }

  #checkTimers() {
    const { actor, clock } = this.device;
    const { actors } = this;
    const owned = Object.values(actor.system.getSnapshot()._scheduledEvents).filter(({ source }) =>
      actors.includes(source),
    );
    const strays = clock.pendingCount - owned.length - (this.#tune ? 2 : 1);
    if (strays > 0) this.breach('leftovers', `${strays} timers belong to no running machine`);
  }

  /** Scores are added as a game ends, and read back from the flash at a boot. */
  #checkScores() {
    for (const game of GAMES.filter(({ key }) => store.get(key))) {
      const entries = store.get(game.key).match(/.{5}/gs);
      const scores = entries.map((entry) => entry.charCodeAt(3) + 256 * entry.charCodeAt(4));
      if (scores.length > game.places || scores.some((score, at) => score > scores[at - 1])) {
        this.breach('scores', `The table of ${game.name} is ${scores.join(', ')}`);
      }
      this.sights.add(`${game.machine.id} on the table`);
      if (new Set(scores).size > 1) this.sights.add('a table of different scores');
    }
  }
}
