// Follows one boot with the expectations. Each actor gets a shadow, `it`, which hears the same
// events and says which state should come next and what that state should show.
import assert from 'node:assert/strict';
import { expectations, fileFor, games } from './catalogue.ts';
import { BACKLIGHT, BRIGHTNESS, CONTRAST, SOUND } from './saved.ts';
import { Sound } from './sound.ts';

/** Of parallel regions, an expectation follows the first. */
export const isFollowed = (node) =>
  !node.parent ||
  ((node.parent.type !== 'parallel' || Object.values(node.parent.states)[0] === node) &&
    node.type !== 'history' &&
    isFollowed(node.parent));

const leafOf = ({ _nodes }) =>
  _nodes.find((node) => (node.type === 'atomic' || node.type === 'final') && isFollowed(node)).key;

/** The names under which an expectation may handle an event, the most exact first. */
function namesOf({ type }) {
  if (type.startsWith('xstate.after')) return ['timer'];
  if (type.startsWith('xstate.done')) return ['done'];
  return type.split('.').reverse();
}

const asRows = (leds) =>
  leds.map((colour, led) => `${colour || '.'}`.padStart(3) + (led % 8 === 7 ? '\n' : '')).join('');

export class Referee {
  #shadows = new Map();
  /** The game with no expectations that is running, or has just ended: its actor and its stand-in. */
  #unjudged;

  constructor(now, saved) {
    Object.assign(this, { now, saved, sound: new Sound(now, () => saved.value(SOUND)) });
  }

  /** The running machines' states, and whatever else their expectations tell apart. */
  get place() {
    return [...this.#shadows.values()]
      .map((it) =>
        [`${it.rules.machine}.${it.state}`, it.rules.tellApart?.(it) ?? []].flat().join(' '),
      )
      .join(' > ');
  }

  /** A game with no expectations has the display and the buzzer. */
  get isAway() {
    return this.#unjudged?.actor.getSnapshot().status === 'active';
  }

  /** The game with no expectations that has run since this was last asked, if any. */
  takeUnjudgedGame() {
    const game = this.#unjudged?.game;
    if (!this.isAway) this.#unjudged = undefined;
    return game;
  }

  hear({ type, actorRef, event, snapshot, _transitions }) {
    if (type !== '@xstate.snapshot' && type !== '@xstate.microstep') return;
    if (!this.#judges(actorRef, snapshot)) return;
    if (type === '@xstate.snapshot' && snapshot.status === 'active') this.#shadowOf(actorRef);
    if (type !== '@xstate.microstep' || /^xstate\.(init|stop)/.test(event.type)) return;
    const it = this.#shadowOf(actorRef);
    it.context = snapshot.context;
    // The steps that follow from an event are the chart's own affair; eventless ones carry it too.
    if (_transitions[0]?.eventType === '' || event.type.startsWith('xstate.done.state')) return;

    const names = namesOf(event);
    const isAside = _transitions.length && !_transitions.some(({ source }) => isFollowed(source));
    if (isAside && event.type.startsWith('xstate.')) return;
    const { on, lasts } = this.#stateOf(it);
    const handler = [on, it.rules.on]
      .flatMap((all) => names.map((name) => all?.[name]))
      .find(Boolean);
    const next = typeof handler === 'function' ? handler(it, event) : handler;
    if (typeof next !== 'string') return;
    if (names[0] === 'timer') {
      const due = typeof lasts === 'function' ? lasts(it) : lasts;
      assert.equal(this.now() - it.since, due, `${it.rules.machine}.${it.state} lasts ${due} ms`);
    }
    this.#enter(it, next);
  }

  /** A child's part of the display goes over its parent's. */
  checkDisplay(frame, leds) {
    const view = {};
    for (const [actor, it] of this.#shadows) {
      const snapshot = actor.getSnapshot();
      const { status } = snapshot;
      if (status !== 'stopped') assert.equal(leafOf(snapshot), it.state);
      if (status !== 'active') this.#shadows.delete(actor);
      else {
        const { unseen, shows } = this.#stateOf(it);
        assert(!unseen, `${it.rules.machine} should not rest in ${it.state}`);
        Object.assign(view, shows?.(it));
      }
    }
    const { lcd, corner = '', anyColour } = view;
    assert(lcd && view.leds, 'No expectation says what the LCD and the matrix show.');
    assert.equal(
      frame.lcd.join('|'),
      `${lcd[0].padEnd(16 - corner.length)}${corner}|${lcd[1].padEnd(16)}`,
    );
    const lit = anyColour ? leds.map((colour) => colour & 1) : leds;
    if (lit.some((colour, led) => colour !== view.leds[led]))
      assert.equal(asRows([...lit]), asRows(view.leds));
    assert.deepEqual(
      [frame.contrast, frame.backlight, frame.brightness],
      [CONTRAST, BACKLIGHT, BRIGHTNESS].map(
        (option) => (view.dimmed && option !== CONTRAST ? 1 : this.saved.value(option) + 1) / 8,
      ),
    );
  }

  checkSound({ tone }) {
    const { tones } = this.sound;
    assert(tones.includes(tone), `The buzzer is at ${tone} Hz, and should be at ${tones[0]}.`);
  }

  /** False for callbacks and promises, and for all that runs under a game with no expectations. */
  #judges(actor, snapshot) {
    if (this.#shadows.has(actor)) return true;
    const game = games.find(({ isUnjudged, machine }) => isUnjudged && machine === actor.logic.id);
    if (!game) return !!actor.logic.root && (!actor._parent || this.#judges(actor._parent));
    // Once the next screen has begun, that is the console's child.
    if (snapshot && actor._parent.getSnapshot().children.screen === actor)
      this.#shadowOf(actor._parent).child = { result: snapshot.output };
    this.#unjudged = { actor, game };
    return false;
  }

  #shadowOf(actor) {
    if (this.#shadows.has(actor)) return this.#shadows.get(actor);
    const parent = actor._parent && this.#shadowOf(actor._parent);
    const rules = expectations.get(actor.logic.id);
    assert(rules, `Write ${fileFor(actor.logic.id)}.`);
    const { now, saved, sound } = this;
    const it = { rules, parent, now, saved, sound, context: actor.getSnapshot().context };
    this.#shadows.set(actor, Object.assign(it, rules.begin?.(it)));
    if (parent) parent.child = it;
    this.#enter(it, it.firstState ?? Object.keys(rules.states)[0]);
    return it;
  }

  #enter(it, state) {
    Object.assign(it, { state, since: this.now() });
    this.#stateOf(it).enter?.(it);
  }

  #stateOf({ rules, state }) {
    assert(rules.states[state], `Add "${state}" to ${fileFor(rules.machine)}.`);
    return rules.states[state];
  }
}
