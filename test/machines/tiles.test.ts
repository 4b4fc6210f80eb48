import { BRIGHT, DIM, ORANGE, WHITE } from '../../drivers/colours.ts';
import { connect } from '../../drivers/hardware.ts';
import { gradeOf } from '../../machines/games/color-memory/rules.ts';
import { drawGrade, drawRandomColours, drawRing } from '../../machines/games/color-memory/tiles.ts';
import { NONE } from '../../machines/sequence-actor/rules.ts';
import { MockMatrix } from '../../targets/node/mocks/matrix.ts';

function drawn(draw, hasColour = false) {
  const matrix = Object.assign(new MockMatrix(), { hasColour });
  connect({ matrix, random: () => 0 });
  draw();
  return { rows: matrix.read().join(' '), at: (x, y) => matrix.leds[8 * y + x] };
}

test('tiles at rest are dots round a dim centre', () => {
  const { rows, at } = drawn(() => drawRing(3, NONE, NONE));
  expect(rows).toBe('........ ...#.... ........ ...##... ...##... ........ .#....#. ........');
  expect(at(3, 3)).toBe(WHITE + DIM);
});

test('a lit tile is solid and bright, and the centre makes way for it', () => {
  const { rows, at } = drawn(() => drawRing(3, 1, NONE));
  expect(rows).toBe('........ ...#.... ........ ........ ........ .....### .#...### .....###');
  expect(at(6, 6)).toBe(ORANGE + BRIGHT);
});

test('the cursor is an X, and the centre makes way for it', () => {
  const { rows } = drawn(() => drawRing(3, NONE, 2));
  expect(rows).toBe('........ ...#.... ........ ........ ........ #.#..... .#....#. #.#.....');
});

test('in colour, the grade turns every tile into a star', () => {
  const { rows } = drawn(() => drawGrade(2, gradeOf(5)), true);
  expect(rows).toBe('.#...... ###..... .#...... ...##... ...##... ......#. .....### ......#.');
});

test('in one colour, the grade is a step for each band and a dot for each shade', () => {
  const pictureOf = (score) => drawn(() => drawGrade(4, gradeOf(score))).rows;
  expect(pictureOf(8)).toBe(
    '#.#..... ........ ........ ........ ........ ..#..... .##..... ###.....',
  );
  expect(new Set(Array.from({ length: 21 }, (_, at) => pictureOf(at + 1))).size).toBe(21);
});

test('the idle tiles move in one colour too', () => {
  const pictures = [0, 1, 2, 3].map((star) => drawn(() => drawRandomColours(4, star)).rows);
  expect(new Set(pictures).size).toBe(4);
});
