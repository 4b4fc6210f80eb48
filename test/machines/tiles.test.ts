import { BRIGHT, DIM, ORANGE, WHITE } from '../../drivers/colours.ts';
import { connect } from '../../drivers/hardware.ts';
import { drawAllIn, drawRing } from '../../machines/games/color-memory/tiles.ts';
import { NONE } from '../../machines/sequence-actor/rules.ts';
import { MockMatrix } from '../../targets/node/mocks/matrix.ts';

function drawn(draw) {
  const matrix = new MockMatrix();
  connect({ matrix });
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

test('the grade turns every tile into a star', () => {
  const { rows } = drawn(() => drawAllIn(2, ORANGE));
  expect(rows).toBe('.#...... ###..... .#...... ...##... ...##... ......#. .....### ......#.');
});
