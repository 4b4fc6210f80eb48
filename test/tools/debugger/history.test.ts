import { History, MOST_MOMENTS } from '../../../tools/debugger/history.ts';

test('a full history drops its beginning, and still finds each step and time that it has', () => {
  const history = new History();
  for (let ms = 0; ms <= MOST_MOMENTS; ms++)
    history.add({ ms, played: 0, steps: ms + 1, step: {} });
  const { ms } = history.first;
  expect(ms).toBeGreaterThan(0);
  expect([history.step(ms - 1), history.step(MOST_MOMENTS + 1)]).toEqual([undefined, undefined]);
  expect([history.step(ms), history.at(0), history.at(ms + 7)].map((it) => it.ms)).toEqual([
    ms,
    ms,
    ms + 7,
  ]);
});
