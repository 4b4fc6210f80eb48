import { createMachine } from 'xstate';
import { menu } from '../../../../machines/screens/menu.ts';
import { pictureOf } from '../../../../targets/node/server/picture.ts';
import { drawChart } from '../../../../tools/chart/diagram/index.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';

test('a current picture is read, not drawn', async () => {
  // No worker could build the console without a setup.
  expect(await pictureOf(menu, undefined)).toBe(await drawChart(menu));
});

test('a machine that differs from its picture goes to a worker, which draws the same', async () => {
  const changed = createMachine({ id: 'menu' });
  await expect(pictureOf(changed, undefined)).rejects.toThrow(/undefined/);
  expect(await pictureOf(changed, defaultSetup())).toBe(await drawChart(menu));
});
