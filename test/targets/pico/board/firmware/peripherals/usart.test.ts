import { Usart } from '../../../../../../targets/pico/board/firmware/peripherals/usart.ts';
import { createBench, MS } from '../bench.ts';

const [SR, DR, BRR, CR1] = [0x00, 0x04, 0x08, 0x0c];
const [ORE, RXNE, TC, TXE] = [1 << 3, 1 << 5, 1 << 6, 1 << 7];
const RECEIVER = (1 << 13) | (1 << 2);

/** At 10,000 baud. */
function createUsart(control = 0) {
  const [bench, onByte] = [createBench(), jest.fn()];
  const usart = new Usart({ ...bench, busHertz: () => 8e6, onByte });
  usart.write(BRR, 800);
  usart.write(CR1, control);
  return Object.assign(bench, { usart, onByte });
}

test('a byte leaves at once', () => {
  const { usart, onByte } = createUsart();
  usart.write(DR, 0x141);
  expect(onByte.mock.calls).toEqual([[0x41]]);
  expect(usart.read(SR)).toBe(TXE | TC);
});

test('it asks for more for as long as the transmit interrupt is enabled', () => {
  const bench = createUsart();
  const raised = [RXNE, RXNE | TXE, RXNE].map((on) => (bench.usart.write(CR1, on), bench.isRaised));
  expect(raised).toEqual([false, true, false]);
});

test('each byte takes ten bits to arrive', () => {
  const { usart, wait, raisedAt } = createUsart(RECEIVER | RXNE);
  usart.type('a');
  usart.type('\xff');
  const bytes = [1, 1].map((ms) => (wait(ms * MS), usart.read(DR)));
  expect([bytes, raisedAt, usart.isReceiving]).toEqual([[0x61, 0xff], [MS, 2 * MS], false]);
});

test('a byte that finds the last one unread is lost', () => {
  const { usart, wait } = createUsart(RECEIVER);
  usart.type('ab');
  wait(2 * MS);
  expect([usart.read(SR) & ORE, usart.read(DR), usart.read(SR)]).toEqual([ORE, 0x61, TXE | TC]);
});

test('nothing arrives until it is set up', () => {
  const { usart, wait } = createUsart();
  usart.type('a');
  wait(2 * MS);
  expect(usart.read(SR) & RXNE).toBe(0);
});
