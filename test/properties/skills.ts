// Blind input dies in the first round. These moves know enough to get further.
import { WHITE, YELLOW } from '../../drivers/colours.ts';
import { explore } from '../support/jormungandr-player.ts';
import { scoreOf } from '../support/snake-player.ts';

const PADS = ['up', 'right', 'down', 'left'];

function repeat(most, isWanted, act) {
  for (let count = 0; count < most && isWanted(); count++) act();
}

/** Does what the manual says, with no power cycle. Returns whether that led to the menu. */
export function leave(player) {
  const isAway = () => !player.running('menu');
  repeat(8, isAway, () => {
    if (player.sees('Leave:')) player.do('right, press');
    else player.do(player.running('console').matches('playing') ? 'hold' : 'press, wait 300');
  });
  if (isAway()) player.breach('menu', `There is no way out of ${player.lcd.join(' / ')}`);
  return !isAway();
}

function chaseFood(player, meals) {
  let food;
  const isHungry = () => player.running('snake')?.context.meals < meals;
  repeat(30 * meals, isHungry, () => {
    const { leds } = player.device;
    const head = leds.indexOf(WHITE);
    const lit = leds.findIndex((colour) => (colour & 15) === YELLOW);
    if (lit >= 0) food = lit;
    const [dx, dy] = [(food % 8) - (head % 8), (food >> 3) - (head >> 3)];
    // The snake ignores a turn back on itself, so it is offered one way and then the other.
    const ways = [dx && (dx > 0 ? 'right' : 'left'), dy && (dy > 0 ? 'down' : 'up')];
    player.do(`${ways.find(Boolean) ?? 'up'}`);
    const isStill = () => player.device.leds.indexOf(WHITE) === head && scoreOf(player) >= 0;
    repeat(40, isStill, () => player.do('wait 100'));
    if (ways[1] && dx * ((player.device.leds.indexOf(WHITE) % 8) - (head % 8)) < 0) {
      player.do(`${ways[1]}, wait 300`);
    }
  });
}

function repeatSequences(player, rounds, pick) {
  const round = () => player.running('sequenceActor');
  for (let count = 0; count < rounds; count++) {
    const isEarly = () => !round()?.matches({ checking: 'waiting' });
    repeat(40, isEarly, () => player.do('wait 400'));
    for (const item of round()?.context.round.sequence ?? '') pick(Number(item));
    player.do('wait 300');
  }
}

function pickTile(player, tile) {
  const isElsewhere = () => player.running('colorMemory')?.context.cursor !== tile;
  repeat(6, isElsewhere, () => player.do('right'));
  player.do('press');
}

/** From a game's start: `play` scores about `rounds` times. Repeating `blunder` then loses. */
const SKILLS = {
  snake: { play: chaseFood, blunder: 'wait 2000' },
  jormungandr: { play: explore, blunder: 'wait 2000' },
  simon: {
    play: (player, rounds) =>
      repeatSequences(player.do('up'), rounds, (pad) => player.do(PADS[pad])),
    blunder: 'left, wait 900',
  },
  colorMemory: {
    play: (player, rounds) =>
      repeatSequences(player.do('press'), rounds, (tile) => pickTile(player, tile)),
    blunder: 'press, wait 900',
  },
  sithJediEwok: {
    play: (player, rounds) => {
      const isOn = () => player.running('sithJediEwok');
      repeat(rounds, isOn, () => player.do('right, press, wait 1600, press'));
    },
    blunder: 'press, wait 600',
  },
};

/** A new game is played blindly until it gets a skill. */
const BLIND = { play: () => {}, blunder: 'up, press, wait 900' };

export const hasSkill = ({ machine }) => machine.id in SKILLS;

export function playWell(player, { name, machine }, rounds) {
  if (leave(player)) (SKILLS[machine.id] ?? BLIND).play(player.start(name), rounds);
}

export function lose(player, { machine }) {
  const isOn = () => player.running(machine.id);
  repeat(15, isOn, () => player.do((SKILLS[machine.id] ?? BLIND).blunder));
}
