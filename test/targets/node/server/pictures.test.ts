import { and, assign, createMachine, raise } from 'xstate';
import { menu } from '../../../../machines/screens/menu.ts';
import { Pictures } from '../../../../targets/node/server/pictures.ts';
import { drawChart } from '../../../../tools/chart/diagram/index.ts';

const pictures = new Pictures();
afterAll(() => pictures.drawer.close());

test('a current picture is read, not drawn', async () => {
  const draw = jest.spyOn(pictures.drawer, 'do');
  expect(await pictures.of('1', menu)).toBe(await drawChart(menu));
  expect(draw).not.toHaveBeenCalled();
});

test('any other machine goes to a worker, which draws the same from its definition', async () => {
  const machine = createMachine({
    id: 'menu',
    type: 'parallel',
    states: {
      'a b': { on: { banned: undefined, go: { guard: and(['x']), actions: assign({}) } } },
      input: { entry: [raise({ type: 'go' }), function beep() {}], after: { 5: '#menu.a b' } },
    },
  });
  expect(await pictures.of('2', machine)).toBe(await drawChart(machine));
});
