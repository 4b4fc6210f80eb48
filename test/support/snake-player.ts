import { WHITE } from '../../drivers/colours.ts';

const MOVES = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

export function headOf(player) {
  const at = player.device.leds.indexOf(WHITE);
  return { x: at % 8, y: at >> 3 };
}

/** A round trip through all 64 cells: to and fro along the rows, and back up the left column. */
function wayOn({ x, y }) {
  if (x === 0) return y === 0 ? 'right' : 'up';
  if (y % 2 === 0) return x === 7 ? 'down' : 'right';
  return x === 1 && y < 7 ? 'down' : 'left';
}

/** Follows the round trip, which never crashes, from the start of a life until `isDone`. */
export function tour(player, isDone) {
  let heading = 'right';
  for (let steps = 0; !isDone(); steps++) {
    if (steps === 5000) throw new Error(`The tour went on too long: ${player.lcd.join(' / ')}`);
    const head = headOf(player);
    const way = wayOn(head);
    if (way !== heading) player.do(way);
    heading = way;
    const [x, y] = [head.x + MOVES[way][0], head.y + MOVES[way][1]];
    player.until(() => isDone() || (headOf(player).x === x && headOf(player).y === y), 'wait 30');
  }
  return player;
}

/** Plays Snake from the menu until it has `score`, then steers no more until the game is over. */
export const playSnake = (player, score) =>
  tour(player.start('Snake'), () => scoreOf(player) >= score).waitFor('Game over');

export const scoreOf = (player) => Number(/Score (\d+)/.exec(player.lcd.join())?.[1]);
