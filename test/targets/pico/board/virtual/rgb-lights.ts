import { MockRgbMatrix } from '../../../../../targets/node/mocks/rgb-matrix.ts';
import { drawEveryColour } from './rgb-picture.ts';

/** What the Node target shows for rgb-demo.ts, after each 100 ms. */
export function lightsAtEachLevel() {
  const matrix = new MockRgbMatrix();
  drawEveryColour(matrix);
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].map((eighths) => {
    matrix.setBrightness(eighths / 8);
    return matrix.rgb();
  });
}
