import { Ws2812Signal } from '../../../../../targets/pico/board/firmware/ws2812-signal.ts';
import { createBench, US } from './bench.ts';

/** Each nibble of a word is one bit for the LEDs: 0x8 is a short pulse, and 0xc a long one. */
function listening(bitNs = 380) {
  const { clock, wait } = createBench();
  const frames = [];
  const signal = new Ws2812Signal(clock, (bytes) => frames.push([...bytes]));
  function send(...values) {
    for (const value of values) {
      signal.receive({ value, bits: 16, startNs: clock.ns, bitNs });
      wait(16 * bitNs);
    }
  }
  return { signal, frames, send, wait };
}

test('long pulses are ones, high bit first, and 50 µs of silence ends the frame', () => {
  const { signal, frames, send, wait } = listening();
  send(0xc8c8, 0x888c, 0x8888, 0xcccc);
  wait(49 * US);
  expect([frames, signal.isSending]).toEqual([[], true]);
  wait(2 * US);
  expect([frames, signal.isSending]).toEqual([[[0xa1, 0x0f]], false]);
});

test('a pulse may run on into the next word', () => {
  const { frames, send, wait } = listening();
  send(0x1111, 0x9110);
  wait(60 * US);
  expect(frames).toEqual([[0b0001_0000]]);
});

test.each([
  [100, 0x8888, 'a pulse of 100 ns is no 0 and no 1'],
  [565, 0x8888, 'a pulse of 565 ns is no 0 and no 1'],
  [380, 0xe888, 'a pulse of 1140 ns is no 0 and no 1'],
])('with bits of %i ns, the word %i is a fault', (bitNs, word, message) => {
  expect(() => listening(bitNs).send(word)).toThrow(message);
});

test('frames must be 280 µs apart, which the newest chips need', () => {
  const { frames, send, wait } = listening();
  send(0x8888, 0x888c);
  wait(280 * US);
  send(0x8888, 0x88c8);
  wait(100 * US);
  expect(frames).toEqual([[1], [2]]);
  expect(() => send(0x8888)).toThrow(
    'the gap between frames was 100 µs, but must be at least 280 µs',
  );
});
