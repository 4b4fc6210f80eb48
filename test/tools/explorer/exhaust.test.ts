// The zones must reach just what trying every millisecond reaches.
import { exhaust } from '../../../tools/explorer/exhaust.ts';
import { randomFrom } from './support.ts';

const [PLACES, NAMES, LONGEST] = [6, 3, 5];

/** For each place, what two events and each timer do: go somewhere, and set or clear some timers. */
function automatonFrom(random) {
  const below = (bound) => Math.floor(random() * bound);
  const effect = () => ({
    to: below(PLACES),
    timers: Array.from({ length: below(3) }, () => [below(NAMES), below(LONGEST + 2) - 1]),
  });
  return Array.from({ length: PLACES }, () => Array.from({ length: NAMES + 2 }, effect));
}

/** A timer that is set for no time sets no other, so that every moment ends. */
function systemOf(automaton, { place = 0, now = 0, lastId = 0, timers = [] } = {}) {
  function act(cause, isQuiet) {
    const effect = automaton[place][cause];
    place = effect.to;
    for (const [name, ms] of isQuiet ? [] : effect.timers) {
      timers = timers.filter((timer) => timer.name !== name);
      if (ms >= 0) timers.push({ id: ++lastId, name, due: now + ms, isQuiet: !ms });
    }
  }
  return {
    now: () => now,
    timers: () => [...timers],
    moves: () => [['event 0'], ['event 1']],
    key: () => JSON.stringify([place, timers.map(({ name, isQuiet }) => [name, isQuiet])]),
    copy: () => systemOf(automaton, { place, now, lastId, timers: [...timers] }),
    do(step) {
      const [word, number] = step.split(' ');
      if (word === 'event') return act(NAMES + +number);
      for (const until = now + +number; ; now++) {
        for (let next; (next = timers.find(({ due }) => due === now));) {
          timers = timers.filter((timer) => timer !== next);
          act(next.name, next.isQuiet);
        }
        if (now === until) return;
      }
    },
  };
}

function byBruteForce(automaton) {
  const seen = new Map([['', systemOf(automaton)]]);
  for (const system of seen.values()) {
    const isDue = system.timers().some(({ due }) => due === system.now());
    for (const step of ['event 0', 'event 1', isDue ? 'wait 0' : 'wait 1']) {
      const next = system.copy();
      next.do(step);
      const key = next.key() + next.timers().map(({ due }) => due - next.now());
      if (!seen.has(key)) seen.set(key, next);
    }
  }
  return new Set([...seen.values()].map((system) => system.key()));
}

test('it sees just the states that a search of every millisecond sees', () => {
  const random = randomFrom(1);
  for (let round = 0; round < 40; round++) {
    const automaton = automatonFrom(random);
    const keys = new Set();
    const start = () => {
      const system = systemOf(automaton);
      return { ...system, examine: () => keys.add(system.key()) };
    };
    expect(exhaust(start, [[]], Infinity).isComplete).toBe(true);
    expect([...keys].sort()).toEqual([...byBruteForce(automaton)].sort());
  }
});
