import * as colours from '../../drivers/colours.ts';
import { tapsFor } from '../../machines/games/color-memory/host/index.ts';
import { condensed, gameSnapshot, itemsOf, watchPlayback } from '../support/memory-player.ts';
import { expectSameOnPico } from '../support/pico.ts';
import { Player } from '../support/player.ts';

const CENTRE = [27, 28, 35, 36];
const CORNERS = [-9, -7, 7, 9];
const AROUND = [-9, -8, -7, -1, 1, 7, 8, 9];

/** Someone who learns where the tiles are from the idle screen. A tile is the index of its dot. */
class TilePlayer extends Player {
  constructor(tiles) {
    super();
    this.toMenu().set('Memory tiles', `${tiles}`).start('Color Memory');
    const leds = [...this.frame.matrix.join('')];
    const angle = (at) => Math.atan2((at >> 3) - 3.5, (at % 8) - 3.5);
    this.tiles = [...leds.keys()]
      .filter((at) => leds[at] === '#' && !CENTRE.includes(at))
      .sort((a, b) => angle(a) - angle(b));
  }

  /** The tiles that have these LEDs lit around their dots. */
  ringed({ matrix }, steps) {
    const leds = matrix.join('');
    return this.tiles.filter((at) => steps.every((step) => leds[at + step] === '#'));
  }

  /** While a pick still glows, the cursor is on it. */
  get cursor() {
    const [lit] = this.ringed(this.frame, AROUND);
    return this.ringed(this.frame, CORNERS).find((at) => at !== lit) ?? lit;
  }

  watch(stepMs = 100) {
    return watchPlayback(this, (frame) => this.ringed(frame, AROUND)[0], stepMs);
  }

  pick(tile) {
    return this.until(() => this.cursor === tile, 'right', 6).do('press, wait 20');
  }

  playRounds(count) {
    for (let round = 0; round < count; round++) {
      for (const tile of itemsOf(this.watch())) this.pick(tile);
    }
    return this;
  }

  pickWrongly() {
    const [{ item }] = this.watch();
    return this.pick(this.tiles.find((tile) => tile !== item));
  }

  get colours() {
    return this.tiles.map((at) => this.device.leds[at]);
  }
}

test.each([2, 3, 4, 5, 6])('%i tiles idle in random colours, then each gets its own', (count) => {
  const player = new TilePlayer(count);
  expect(player.lcd).toEqual(['Press to start', `Tiles ${count}`]);
  expect(player.tiles).toHaveLength(count);
  expect(CENTRE.map((at) => player.frame.matrix.join('')[at]).join('')).toBe('####');
  const idle = [1, 2, 3, 4].map(() => player.do('wait 400').colours.join());
  expect(new Set(idle).size).toBeGreaterThan(1);

  const own = player.do('press').colours;
  expect(new Set(own).size).toBe(count);
  expect(player.playRounds(2).waitFor('Watch').colours).toEqual(own);
});

test.each([2, 3, 4, 5, 6])('the cursor goes round %i tiles, clockwise to the right', (count) => {
  const player = new TilePlayer(count).do('press').waitFor('Repeat');
  const from = player.tiles.indexOf(player.cursor);
  for (let moves = 1; moves <= count; moves++) {
    expect(player.do('right').cursor).toBe(player.tiles[(from + moves) % count]);
  }
  expect(player.do('left').cursor).toBe(player.tiles.at(from - 1));
});

test.each([2, 6])('30 rounds with %i tiles win, on both targets', async (count) => {
  const player = new TilePlayer(count).do('press');
  let known = [];
  for (let round = 1; round <= 30; round++) {
    const tiles = itemsOf(player.watch());
    expect(player.lcd[0]).toMatch(new RegExp(`^Round ${round} +Repeat$`));
    expect(tiles).toEqual([...known, expect.any(Number)]);
    for (const tile of (known = tiles)) player.pick(tile);
  }
  expect(new Set(known).size).toBe(count);
  expect(player.waitFor('Yes!').lcd).toEqual(['Yes! Score 30', '= Bright white']);
  expect(player.frame.tone).toBeGreaterThan(0);
  expect(player.waitFor('You win!').lcd[1]).toBe('Score 30');
  await expectSameOnPico(condensed(player));
});

test('flashes shorten from 800 ms to 400 ms, and stay 100 ms apart', () => {
  const player = new TilePlayer(3).do('press');
  for (const ms of [800, 750, 700, 650, 600, 550, 500, 450, 400, 400]) {
    const flashes = player.watch(10);
    flashes.forEach((flash, index) => {
      expect(flash).toMatchObject({ ms, from: flashes[0].from + index * (ms + 100) });
      expect(flash.tone).toBeGreaterThan(0);
      player.pick(flash.item);
    });
  }
});

test.each([
  [1, 'Dim red'],
  [2, 'Medium red'],
  [3, 'Bright red'],
  [4, 'Dim orange'],
  [6, 'Bright orange'],
  [7, 'Dim yellow'],
  [11, 'Medium green'],
  [15, 'Bright blue'],
  [18, 'Bright purple'],
  [19, 'Dim white'],
  [20, 'Medium white'],
  [21, 'Bright white'],
  [22, 'Bright white'],
])('a mistake in round %i scores that, and every tile turns "%s"', (score, name) => {
  const player = new TilePlayer(2).do('press').playRounds(score - 1);
  expect(player.pickWrongly().lcd).toEqual([`Oops! Score ${score}`, `= ${name}`]);
  const [shade, hue] = name.toUpperCase().split(' ');
  const shown = new Set(player.device.leds.filter((colour) => colour !== colours.DARK));
  expect([...shown]).toEqual([colours[hue] + (colours[shade] ?? 0)]);
  expect(player.waitFor('Game over').lcd[1]).toBe(`Score ${score}`);
});

test('a late pick does not skip the colour, and the score takes a place', async () => {
  const player = new TilePlayer(5).do('press').playRounds(2).pickWrongly();
  expect(player.do('press, wait 2000').lcd[1]).toBe('= Bright red');
  await expectSameOnPico(player.waitFor('You made top 5'));
});

test('a right pick glows, and a wrong one is met with a sigh', () => {
  const player = new TilePlayer(3).do('press');
  const [{ item }] = player.watch();
  expect(player.ringed(player.pick(item).frame, AROUND)).toEqual([item]);
  expect(player.pickWrongly().do('wait 300').frame.tone).toBeGreaterThan(0);
});

test('there is no cursor during playback, and input is ignored', () => {
  const undisturbed = new TilePlayer(4).do('press').waitFor('Repeat');
  const player = new TilePlayer(4).do('press, right, press');
  expect(player.cursor).toBeUndefined();
  player.do('wait 700, right, press').waitFor('Repeat');
  expect(player.lcd).toEqual(['Round 1   Repeat', 'Score 1  Tiles 4']);
  expect(player.cursor).toBe(undisturbed.cursor);
});

test('a long press leaves for the menu, in silence', () => {
  const player = new TilePlayer(4).do('press, hold');
  expect(player.lcd[0]).toBe('→Start game');
  const { matrix } = player.frame;
  expect(player.do('wait 2000').frame).toMatchObject({ matrix, tone: 0 });
});

test.each([2, 3, 4, 5, 6])('%i tiles can be played by clicking', (count) => {
  const player = new TilePlayer(count);
  const click = (at) => tapsFor(at % 8, at >> 3, gameSnapshot(player));
  player.do(click(CENTRE[0]).join());
  expect(click(player.tiles[0])).toEqual([]);
  for (let round = 1; round <= 8; round++) {
    const tiles = itemsOf(player.watch());
    expect(CENTRE.flatMap(click)).toEqual([]);
    for (const tile of tiles) player.do(click(tile).join());
  }
  expect(player.waitFor('Watch').lcd[0]).toBe('Round 9    Watch');
});

test('a click takes the cursor the short way round, from as far as a tile’s corner', () => {
  const player = new TilePlayer(6).do('press').waitFor('Repeat');
  const from = player.tiles.indexOf(player.cursor);
  const taps = [0, 1, 2, 3, 4, 5].map((step) => {
    const at = player.tiles[(from + step) % 6];
    return tapsFor(at % 8, at >> 3, gameSnapshot(player)).join();
  });
  const moves = ['', 'right,', 'right,right,', 'right,right,right,', 'left,left,', 'left,'];
  expect(taps).toEqual(moves.map((way) => `${way}press`));
  expect(tapsFor(1, 0, gameSnapshot(player))).toEqual(['press']);
});
