import { BLUE, BRIGHT, DIM, GREEN, RED, YELLOW } from '../../drivers/colours.ts';
import { tapsFor } from '../../machines/games/simon/host/index.ts';
import {
  condensed,
  flashesWhile,
  gameSnapshot,
  itemsOf,
  watchPlayback,
} from '../support/memory-player.ts';
import { expectSameOnPico } from '../support/pico.ts';
import { Player } from '../support/player.ts';

/** An LED of each pad that is dark while the pad rests. */
const EDGES = { up: [3, 0], right: [7, 3], down: [3, 7], left: [0, 3] };
const PADS = Object.keys(EDGES);

const litPad = ({ matrix }) => PADS.find((pad) => matrix[EDGES[pad][1]][EDGES[pad][0]] === '#');
const watch = (player, stepMs = 50) => watchPlayback(player, litPad, stepMs);
const otherThan = (pad) => PADS.find((other) => other !== pad);

const atMenu = () => new Player().toMenu();
const started = (player = atMenu()) => player.start('Simon').do('up');

/** Plays some rounds without a mistake, and returns the flashes of the last. */
function playRounds(player, count) {
  let flashes;
  for (let round = 0; round < count; round++) {
    flashes = watch(player);
    player.do(itemsOf(flashes).join());
  }
  return flashes;
}

/** Plays until a sequence ends in the same pad twice, and returns it unanswered. */
function playToDouble(player) {
  for (;;) {
    const flashes = watch(player, 10);
    if (flashes.at(-1).item === flashes.at(-2)?.item) return flashes;
    player.do(itemsOf(flashes).join());
  }
}

test('it shows "-" and four resting pads until a first move', () => {
  const player = atMenu().start('Simon').do('wait 5000');
  expect(player.lcd).toEqual(['- Move to start', 'Strict L2    0pt']);
  expect(player.frame.matrix.join('').replaceAll('.', '')).toHaveLength(8);
  const pads = new Set(player.device.leds.filter(Boolean));
  expect([...pads]).toEqual([GREEN, YELLOW, RED, BLUE].map((hue) => hue + DIM));
  expect(player.do('left').lcd[0]).toBe('Round 1    Watch');
});

test('the sequence grows by one a round, and 20 rounds win, on both targets', async () => {
  const player = started();
  let known = [];
  for (let round = 1; round <= 20; round++) {
    const pads = itemsOf(watch(player));
    expect(player.lcd[0]).toMatch(new RegExp(`^Round ${round} +Repeat$`));
    expect(pads).toEqual([...known, expect.any(String)]);
    player.do((known = pads).join());
  }
  expect(player.waitFor('WIN!!').do('wait 1000').lcd).toEqual([
    'Round 20   WIN!!',
    'Strict L2   20pt',
  ]);
  expect(player.waitFor('You win!').lcd[1]).toBe('Score 20');
  await expectSameOnPico(condensed(player.waitFor('You made top 5')));
});

test('each pad has its own tone and colour', () => {
  const player = started(new Player({ seed: 2 }).toMenu());
  playRounds(player, 8);
  const flashes = watch(player);
  const colours = {};
  for (const { item, tone } of flashes) {
    expect(player.do(`${item}, wait 100`).frame.tone).toBe(tone);
    colours[item] = player.device.leds[EDGES[item][0] + 8 * EDGES[item][1]] - BRIGHT;
  }
  expect(colours).toEqual({ up: GREEN, right: RED, down: BLUE, left: YELLOW });
  expect(new Set(flashes.map(({ tone }) => tone)).size).toBe(4);
});

test('a strict mistake shows the missed pad and scores the rounds completed', async () => {
  const player = started();
  playRounds(player, 2);
  const pads = itemsOf(watch(player));
  player.do(`${pads[0]}, ${otherThan(pads[1])}`);
  expect(player.frame.tone).toBeGreaterThan(0);
  expect(player.do('wait 1000').lcd).toEqual(['Round 3     NO!!', 'Strict L2    2pt']);
  expect(litPad(player.frame)).toBe(pads[1]);
  expect(player.waitFor('Game over').lcd[1]).toBe('Score 2');

  // The push that plays again is held, and does not start the game as well.
  player.waitFor('You made top 5').do('push right 1000, wait 100, expect - Move to start, up');
  expect(watch(player)).toHaveLength(1);
  await expectSameOnPico(player);
});

test('a practice mistake plays the same sequence again', async () => {
  const player = started(atMenu().set('Simon strict', 'Off'));
  playRounds(player, 2);
  const pads = itemsOf(watch(player));
  expect(player.do(otherThan(pads[0])).lcd).toEqual(['Round 3     NO!!', 'Practice L2  2pt']);
  expect(itemsOf(watch(player))).toEqual(pads);
  expect(watch(player.do(pads.join()))).toHaveLength(4);
  await expectSameOnPico(player);
});

test('a practice win takes no place', () => {
  const player = atMenu().set('Difficulty', 'Hard').start('Simon').do('press, up');
  playRounds(player, 20);
  expect(player.waitFor('WIN!!').frame.tone).toBeGreaterThan(0);
  expect(player.waitFor('Try again').lcd[1]).toMatch('Practice run');
  expect(player.do('press').open('High scores').lcd.join()).toMatch(/no scores/i);
});

test('a press switches the mode, goes back to "-", and is saved', async () => {
  const player = started();
  playRounds(player, 2);
  player.waitFor('Watch').until(() => litPad(player.frame), 'wait 50');
  expect(player.do('press, right, press').lcd).toEqual(['- Move to start', 'Practice L2  0pt']);
  expect([litPad(player.frame), player.frame.tone]).toEqual([undefined, 0]);
  expect(watch(player.do('up'))).toHaveLength(1);

  player.do('power-cycle').toMenu().start('Simon');
  expect(player.lcd[1]).toBe('Practice L2  0pt');
  expect(player.do('press').lcd[1]).toBe('Strict L2    0pt');
  await expectSameOnPico(player);
});

test.each(['Watch', 'Repeat'])(
  'a stray press at %s asks first, and No keeps the run',
  async (cue) => {
    const player = started();
    const [first] = itemsOf(playRounds(player, 2));
    player.waitFor('Round 3').waitFor(cue);
    if (cue === 'Repeat') player.do(first);
    expect(player.do('press, wait 3000').lcd).toEqual(['are you sure?', 'Reset: →No  Yes']);
    expect(player.do('press').lcd).toEqual([`Round 3${cue.padStart(9)}`, 'Strict L2    2pt']);

    const rest = [...gameSnapshot(player).context.sequence].slice(cue === 'Repeat' ? 1 : 0);
    player.waitFor('Repeat').do(rest.map((pad) => PADS[pad]).join());
    expect(player.waitFor('Round 4').lcd[1]).toBe('Strict L2    3pt');
    await expectSameOnPico(condensed(player));
  },
);

test('the chart shows the mode', () => {
  const player = atMenu().start('Simon');
  expect(gameSnapshot(player).value).toEqual({ waiting: 'strict' });
  expect(gameSnapshot(player.do('press')).value).toEqual({ waiting: 'practice' });
});

test('the same pad twice is two flashes and two tones, played back or picked quickly', () => {
  const player = started();
  const flashes = playToDouble(player);
  const [first, second] = flashes.slice(-2);
  expect(second.from - first.from - first.ms).toBe(140);
  expect(second.tone).toBe(first.tone);

  player.do(itemsOf(flashes).slice(0, -1).join()).do('wait 60');
  expect([litPad(player.frame), player.frame.tone]).toEqual([first.item, first.tone]);
  expect(player.do(`push ${first.item} 30`).frame.tone).toBe(0);
  expect(litPad(player.frame)).toBeUndefined();
  expect(flashesWhile(player, () => player.sees('Repeat'), litPad, 10)).toMatchObject([
    { item: first.item, tone: first.tone },
  ]);
});

test('input during playback, and after the last pick, is ignored', () => {
  const [undisturbed, player] = [started(), started()];
  const [{ item }] = watch(undisturbed);
  player.do('up, right, down, left, wait 400, up, right, down, left').waitFor('Repeat');
  player.do(`${item}, ${otherThan(item)}`);
  expect(watch(player)).toHaveLength(2);
});

test('a held stick is one pick', () => {
  const player = started();
  playRounds(player, 1);
  const pads = itemsOf(watch(player));
  expect(player.do(`push ${pads[0]} 1500, wait 500`).lcd[0]).toBe('Round 2   Repeat');
});

test.each([
  ['Easy', 1, 600, 200],
  ['Medium', 2, 420, 140],
  ['Hard', 3, 240, 80],
])('%s is level %i: flashes of %i ms, %i ms apart', (difficulty, level, flash, gap) => {
  const player = started(atMenu().set('Difficulty', difficulty));
  playRounds(player, 1);
  const [first, second] = watch(player, 10);
  expect([first.ms, second.from - first.from]).toEqual([flash, flash + gap]);
  expect(player.lcd[1]).toBe(`Strict L${level}    1pt`);
});

test('a long press leaves for the menu, in silence', () => {
  const player = started().do('hold');
  expect(player.lcd[0]).toBe('→Start game');
  const { matrix } = player.frame;
  expect(player.do('wait 2000').frame).toMatchObject({ matrix, tone: 0 });
});

test('a click on a pad stands for its direction, except during playback', () => {
  const player = atMenu().start('Simon');
  const clicks = () => PADS.flatMap((pad) => tapsFor(...EDGES[pad], gameSnapshot(player)));
  expect(clicks()).toEqual(PADS);
  expect(tapsFor(0, 0, gameSnapshot(player))).toEqual([]);
  player.do('up');
  expect(clicks()).toEqual([]);
  player.waitFor('Repeat');
  expect(clicks()).toEqual(PADS);
});
