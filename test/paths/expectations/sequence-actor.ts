// The sequence is random, so it is read from the game. The game's expectation draws `lit`.
import assert from 'node:assert/strict';
import { UNSEEN } from '../kit.ts';

const NOTES = 'G4 C5 E5 G5 C6 E6'.split(' ');

function light(it) {
  it.lit = it.items[it.count - 1];
  it.sound.play(NOTES[it.lit], 1000);
}

function darken(it) {
  it.lit = undefined;
  it.sound.stop();
}

const isComplete = ({ count, items }) => count === items.length;

const pick = (next) => (it) => {
  if (isComplete(it)) return;
  if (it.parent.picked !== it.items[it.count]) return 'over';
  it.count++;
  return next;
};

export const expectation = {
  machine: 'sequenceActor',
  begin({ parent }) {
    const items = [...parent.context.sequence].map(Number);
    const earlier = parent.round > 1 ? parent.child.items : [];
    assert.equal(items.length, parent.round);
    assert.deepEqual(items.slice(0, earlier.length), earlier);
    return { items, count: 0 };
  },
  states: {
    gettingReady: { lasts: 700, on: { timer: 'flashing', pause: 'interrupted' } },
    flashing: {
      enter(it) {
        it.count++;
        light(it);
      },
      lasts: ({ parent }) => parent.flashMs(),
      on: {
        pause: 'interrupted',
        timer(it) {
          if (!isComplete(it)) return 'pausing';
          it.count = 0;
          return 'waiting';
        },
      },
    },
    pausing: {
      enter: darken,
      lasts: ({ parent }) => parent.gapMs(),
      on: { timer: 'flashing', pause: 'interrupted' },
    },
    interrupted: {
      enter(it) {
        it.count = 0;
        darken(it);
      },
      on: { resume: 'gettingReady' },
    },
    waiting: { enter: darken, on: { pick: pick('echoing') } },
    echoing: {
      enter: light,
      lasts: 250,
      on: { pick: pick('separating'), timer: (it) => (isComplete(it) ? 'over' : 'waiting') },
    },
    separating: { enter: darken, lasts: 50, on: { pick: pick('echoing'), timer: 'echoing' } },
    over: { ...UNSEEN, enter: darken },
  },
};
