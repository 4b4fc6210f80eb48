// Plays Jörmungandr from what the window and the LCD show, keeping a map as a person would.
import { BLUE, PURPLE, RED, WHITE, YELLOW } from '../../drivers/colours.ts';
import { scoreOf } from './snake-player.ts';

const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const COUNTDOWN_MS = 1800;

/** The first move of a shortest way to `goal` that meets nothing known to be in the way. */
function wayTo([goalX, goalY], [x, y], isBlocked) {
  const found = [{ x, y }];
  const seen = new Set();
  let best;
  for (const from of found) {
    for (const [way, [dx, dy]] of Object.entries(MOVES)) {
      const to = { x: from.x + dx, y: from.y + dy, way: from.way ?? way };
      const key = `${to.x},${to.y}`;
      if (seen.has(key) || isBlocked(key) || Math.abs(to.x - x) + Math.abs(to.y - y) > 12) continue;
      to.gap = Math.abs(goalX - to.x) + Math.abs(goalY - to.y);
      if (!best || to.gap < best.gap) best = to;
      seen.add(key);
      found.push(to);
    }
  }
  return best?.way;
}

/** From the start of a game, at `period` ms a step, until the score is `target` or the snake dies. */
export function explore(player, target, period = 200) {
  const map = new Map();
  let at = [0, 0];
  const trail = ['-2,0', '-1,0', '0,0'];
  let heading = 'right';
  let food;
  let score = scoreOf(player);
  player.do(`wait ${COUNTDOWN_MS}`);

  const look = () => {
    const { leds } = player.device;
    const head = leds.indexOf(WHITE);
    // In one colour the head blinks, and without it the window cannot be placed.
    if (head < 0) return;
    leds.forEach((colour, led) => {
      const cell = [at[0] + (led % 8) - (head % 8), at[1] + (led >> 3) - (head >> 3)];
      const hue = colour & 15;
      if (hue === YELLOW) food = cell;
      else if ([BLUE, PURPLE, RED].includes(hue)) map.set(`${cell}`, hue);
      // An enemy that has gone dark is only winking.
      else if (map.get(`${cell}`) !== RED) map.delete(`${cell}`);
    });
  };
  const guess = () => {
    const toward = (less, more) => 9 * (player.sees(more) - player.sees(less));
    if (!/[←→↑↓]/.test(player.lcd[0]))
      return [at[0] + MOVES[heading][0], at[1] + MOVES[heading][1]];
    return [at[0] + toward('←', '→'), at[1] + toward('↑', '↓')];
  };

  for (let steps = 0; steps < 60 * target && score < target && player.sees('Best'); steps++) {
    look();
    const way =
      wayTo(food ?? guess(), at, (key) => map.has(key) || trail.slice(-3 - score).includes(key)) ??
      heading;
    player.do(way === heading ? `wait ${period}` : `${way}, wait ${period - 80}`);
    heading = way;
    at = [at[0] + MOVES[way][0], at[1] + MOVES[way][1]];
    trail.push(`${at}`);
    if (scoreOf(player) > score) {
      score = scoreOf(player);
      food = undefined;
      for (const [key, hue] of map) if (hue !== BLUE && hue !== PURPLE) map.delete(key);
    }
  }
  return player;
}
