import { DEFAULT_PINS } from '../../../../../drivers/espruino/wiring.ts';
import { createStore } from '../../../../../drivers/save/store.ts';
import { createPicoDevice } from '../../../../../targets/pico/board/virtual/index.ts';
import { FlashMemory, saveFlashOf } from '../../../../../targets/node/flash-memory.ts';
import { playScenario } from '../../../../../targets/node/scenario/index.ts';
import { buildAdapterDemo, WIRING } from './programs.ts';

const files = buildAdapterDemo();

const play = (scenario, options = {}) =>
  playScenario(
    createPicoDevice({ files, setup: WIRING, seed: 1, memory: new FlashMemory(), ...options }),
    scenario,
  );

function playWired(scenario, changes) {
  const setup = { ...WIRING, ...changes };
  return play(scenario, { setup, files: buildAdapterDemo(setup) });
}

const FIRST_FRAME = {
  ms: 0,
  lcd: ['♥↑↓→← 0      cut', 'x 0.5 y 0.5     '],
  matrix: [
    '####....',
    '#.......',
    '###.....',
    '#.......',
    '#.......',
    ...Array(3).fill('........'),
  ],
  tone: 0,
  contrast: 0,
  backlight: 1,
  brightness: 0,
};

test.each([
  ['power-on garbage', false],
  ['the middle of a byte', true],
])('the chips reach the same frame from %s', (_, midByte) => {
  for (let seed = 0; seed < 100; seed++) {
    expect(play('show', { seed, midByte })).toEqual([FIRST_FRAME]);
  }
});

test.each([0, 1, 2, 3].flatMap((turns) => [[turns, false] as const, [turns, true] as const]))(
  'the picture is upright on a module that needs %i quarter turns, mirrored: %s',
  (quarterTurns, mirrored) => {
    const orientation = { quarterTurns, mirrored };
    expect(playWired('show', { orientation })).toEqual([FIRST_FRAME]);
  },
);

test('a config that turns the picture on an upright module shows it turned clockwise', () => {
  const files = buildAdapterDemo({ ...WIRING, orientation: { quarterTurns: 1, mirrored: false } });
  const [{ matrix }] = play('show', { files });
  expect(matrix.slice(0, 4)).toEqual(['...#####', '.....#.#', '.....#.#', '.......#']);
});

test('a view lights odd cells but not the hidden ones, and the piezo sounds', () => {
  const [frame] = play('button down\nshow');
  expect(frame.matrix).toEqual(
    [0, 1, 2, 3, 4, 5, 6, 7].map((y) => `${'.'.repeat(y)}#`.padEnd(8, '.')),
  );
  expect(frame.tone).toBe(440);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])('the stick reads as the player moves it (mounting %i)', (n) => {
  const axes = { swapped: !!(n & 1), invertX: !!(n & 2), invertY: !!(n & 4) };
  const [frame] = playWired('stick 0.25 1\nwait 100\nshow', { axes });
  expect(frame.lcd[1].trim()).toBe('x 0.25 y 1');
});

test('every eighth of contrast, backlight and brightness comes back from the pins', () => {
  const levels = play('show\npress\n'.repeat(9)).map((f) => [
    f.contrast,
    f.backlight,
    f.brightness,
  ]);
  expect(levels).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) => [n / 8, 1 - n / 8, n / 8]));
});

test.each([true, false])('saves outlast the power and suit Node (sector: %s)', (hasSector) => {
  const memory = new FlashMemory();
  const [frame] = play('press\npress\npower-cycle\npress\nshow', { memory, hasSector });
  expect(frame.lcd[0]).toContain('← 3');
  expect(createStore(saveFlashOf(memory, hasSector)).get('presses')).toBe('3');
});

test('LOAD can have a pin of its own', () => {
  expect(playWired('show', { pins: { ...DEFAULT_PINS, matrixLoad: 'A4' } })).toEqual([FIRST_FRAME]);
});

test.each([
  [{ joystickX: 'B8' }, 'B8 has no ADC. Use one of A0'],
  [{ buzzer: 'A4' }, 'A4 has no timer'],
  [{ buzzer: 'A3' }, 'B10 and A3 share timer 2, which cannot run at both 20000 and 440 Hz'],
  [{ lcdContrast: 'B8', lcdBacklight: 'A10', buzzer: 'A8' }, 'A10 and A8 share timer 1'],
  [{ buzzer: 'B3' }, 'B3 is an input'],
  [{ lcdE: 'C1' }, 'there is no pin C1'],
])('the pins %j are refused', (pins, message) => {
  expect(() => playWired('press', { pins: { ...DEFAULT_PINS, ...pins } })).toThrow(message);
});
