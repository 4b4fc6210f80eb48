import { Film, MOST_MOMENTS } from '../../../tools/debugger/film.ts';

test('a full film drops its beginning, and still finds each step and time that it has', () => {
  const film = new Film();
  for (let ms = 0; ms <= MOST_MOMENTS; ms++) film.add({ ms, played: 0, steps: ms + 1, step: {} });
  const { ms } = film.first;
  expect(ms).toBeGreaterThan(0);
  expect([film.step(ms - 1), film.step(MOST_MOMENTS + 1)]).toEqual([undefined, undefined]);
  expect([film.step(ms), film.at(0), film.at(ms + 7)].map((it) => it.ms)).toEqual([ms, ms, ms + 7]);
});
