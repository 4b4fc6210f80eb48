// That the quicker forms are chosen. programs/forms/immutable.ts checks that they are right.
import { charts, espruino } from '../../../../tools/compiler/plugins.ts';
import { project } from '../project.ts';

const SOURCE = `
  export const typed = ([x, y]: number[]) => x + y;
  export const loose = ([x, y]: any) => x + y;
  export const spread = (row: number[]) => [...row, 1];
  export const draw = (row: number[]) => row.forEach((cell, x) => cell && print(x));
  export const fits = (row: number[]) => row.every((cell, x) => !cell || x < 8);
  export const printAll = (row: number[]) => row.forEach((cell) => print(cell));
  const canvas = Graphics.createArrayBuffer(8, 8, 1);
  export const set = canvas.setPixel.bind(canvas);`;

let code;
beforeAll(async () => {
  [{ code }] = await project({ 'main.ts': SOURCE }).build({}, [
    charts(),
    espruino({ module: true }),
  ]);
});

test.each([
  ['an array is destructured by index', /\w=>\+?\w\[0\]\+\w\[1\]/],
  ['any other value is first asked whether it can be', /Not iterable/],
  ['an array is spread with its own slice', /\[\]\.concat\(\w\.slice\(\),\[1\]\)/],
  ['forEach over set cells is a loop', /\.some\(\w+\)\)\{.{0,12}for\(.{0,6} of /],
  ['every is not called for an empty row', /!\w\.some\(\w+\)\|\|\w\.every/],
  ['a function that wants every item gets them', /=>\w\.forEach\(/],
  ["a canvas's method is bound by Espruino", /\.setPixel\.bind\(/],
])('%s', (_, form) => expect(code).toMatch(form));
