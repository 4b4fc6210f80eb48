// NaN and undefined on a machine's displays.
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { replayed } from '../../support/machine.ts';
import { folderWith } from '../../support/project.ts';

const SCREENS = `import { createMachine } from 'xstate';
const g = Object.assign(Graphics.createArrayBuffer(64, 32, 1), { flip() {} });
const direct = Graphics.createCallback(64, 32, 1, () => {});
const lcd = require('Lcd');
const create = () => { let rows = []; return { exports: { print: (text) => (rows = [text]) }, show: () => ({ rows }) }; };
export const parts = { lcd: { module: 'Lcd', part: { create } } };
let celsius;
const draw = () => g.clear().drawString(celsius + ' C').flip();
const read = () => (celsius = 21);`;

async function running(code) {
  const source = `${SCREENS} export default createMachine({ entry: () => { ${code} } });`;
  const program = await bundleProgram(folderWith({ 'm.js': source })('m.js'));
  return () => replayed(program, 'wait 1000');
}

test.each([
  ['until a slow first reading', `draw(); setTimeout(() => (read(), draw()), 750);`, 'undefined C'],
  ['once the buffer is cleared, but not flipped', `draw(); g.clear();`, 'undefined C'],
  ['beside other text', `g.drawString(0 / 0).drawString('ok', 0, 20).flip();`, '|NaN|'],
  ['and drawn again and again', `setInterval(() => direct.clear().drawString(NaN), 20);`, 'NaN'],
  ['by a part', `setTimeout(() => lcd.print('T ' + celsius), 200);`, 'part lcd shows undefined'],
])('it fails when it is shown %s', async (_, code, text) => {
  expect(await running(code)).toThrow(text);
});

test.each([
  ['is replaced by a quick first reading', `draw(); setTimeout(() => (read(), draw()), 50);`],
  ['is drawn over before the flip', `g.drawString(NaN); read(); draw();`],
  ['is never flipped', `g.drawString(NaN);`],
  ['is out of sight', `direct.drawString(NaN, 0, 40);`],
  ['is rubbed out with the background', `direct.drawString(NaN).setColor(0).drawString(NaN);`],
  ['is replaced on a part', `lcd.print('NaN'); setTimeout(() => lcd.print('21'), 50);`],
])('it does not fail when it %s', async (_, code) => {
  expect(await running(code)).not.toThrow();
});
