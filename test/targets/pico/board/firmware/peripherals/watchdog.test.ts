import { Watchdog } from '../../../../../../targets/pico/board/firmware/peripherals/watchdog.ts';
import { createBench, MS } from '../bench.ts';

const [KR, PR, RLR] = [0x0, 0x4, 0x8];
const [UNLOCK, KICK, START] = [0x5555, 0xaaaa, 0xcccc];

function createWatchdog(lsiHertz = 32_000) {
  const { clock, wait } = createBench();
  const bites = [];
  const onKick = jest.fn();
  const onBite = () => bites.push(Math.round(clock.ns / MS));
  return { watchdog: new Watchdog({ clock, lsiHertz, onKick, onBite }), wait, bites, onKick };
}

test.each([
  [32_000, 1000],
  [17_000, 1882],
  [47_000, 681],
])('on an LSI of %i Hz, a nominal second is %i ms', (lsiHertz, ms) => {
  const { watchdog, wait, bites } = createWatchdog(lsiHertz);
  watchdog.write(KR, UNLOCK);
  watchdog.write(PR, 3);
  watchdog.write(RLR, 999);
  watchdog.write(KR, START);
  wait(5000 * MS);
  expect(bites).toEqual([ms]);
});

test('each kick puts the bite off', () => {
  const { watchdog, wait, bites, onKick } = createWatchdog();
  watchdog.write(KR, START);
  for (let kicks = 3; kicks--; watchdog.write(KR, KICK)) wait(500 * MS);
  wait(1000 * MS);
  expect(bites).toEqual([1500 + 512]);
  expect(onKick).toHaveBeenCalledTimes(3);
});

test('a kick does not start it', () => {
  const { watchdog, wait, bites, onKick } = createWatchdog();
  watchdog.write(KR, KICK);
  wait(5000 * MS);
  expect(bites).toEqual([]);
  expect(onKick).not.toHaveBeenCalled();
});

test('its period can be changed only straight after the key', () => {
  const { watchdog } = createWatchdog();
  watchdog.write(RLR, 1);
  watchdog.write(KR, UNLOCK);
  watchdog.write(KR, KICK);
  watchdog.write(RLR, 2);
  expect(watchdog.read(RLR)).toBe(0xfff);
});
