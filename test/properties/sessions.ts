// Random sittings at the console, as data that fast-check can shrink.
import fc from 'fast-check';
import { leave, lose, playWell } from './skills.ts';
import { GAMES, Witness } from './witness.ts';

const direction = fc.constantFrom('up', 'down', 'left', 'right');
const ms = fc.integer({ min: 1, max: 1500 });
const step = fc.oneof(
  { weight: 8, arbitrary: direction },
  { weight: 4, arbitrary: fc.constant('press') },
  { weight: 4, arbitrary: ms.map((time) => `wait ${time}`) },
  { weight: 2, arbitrary: fc.tuple(direction, ms).map((push) => `push ${push.join(' ')}`) },
  { weight: 1, arbitrary: fc.constant('hold') },
  { weight: 1, arbitrary: fc.constant('power-cycle') },
);
const steps = fc.array(step, { maxLength: 12, size: 'max' });

const bout = fc.record({ rounds: fc.nat(4), steps: fc.oneof(fc.constant([]), steps) });
const entry = fc.constantFrom('Settings', 'High scores', 'How to play', 'About');
const visit = fc.oneof(fc.record({ steps }), fc.record({ entry, steps }), {
  weight: 3,
  arbitrary: fc.record({
    game: fc.nat(GAMES.length - 1),
    bouts: fc.array(bout, { maxLength: 3 }),
    steps,
  }),
});

export const sessions = fc.record({
  seed: fc.nat(),
  muted: fc.boolean(),
  visits: fc.array(visit, { maxLength: 4 }),
});

function pay(player, { entry, game, bouts = [], steps }) {
  const fidget = (some) => some.forEach((one) => player.do(one));
  if (entry && leave(player)) player.open(entry);
  for (const { rounds, steps } of bouts) {
    playWell(player, GAMES[game], rounds);
    fidget(steps);
    lose(player, GAMES[game]);
  }
  fidget(steps);
}

const played = new Map();

/** Every property is checked in one playing, which the tests share. */
export function play(session) {
  const key = JSON.stringify(session);
  if (played.has(key)) return played.get(key);
  const player = new Witness(session.seed);
  try {
    if (session.muted && leave(player)) player.set('Sound', 'Off');
    for (const one of session.visits) pay(player, one);
    leave(player);
  } catch (error) {
    player.breach('crash', String(error));
  }
  const { seed, breaches, states, sights } = player;
  played.set(key, { seed, breaches, states, sights });
  return played.get(key);
}
