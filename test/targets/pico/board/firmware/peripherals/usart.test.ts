import { Usart } from '../../../../../../targets/pico/board/firmware/peripherals/usart.ts';

const [SR, DR, CR1] = [0x00, 0x04, 0x0c];
const [RXNE, TC, TXE] = [1 << 5, 1 << 6, 1 << 7];

test('a byte leaves at once, and none ever arrives', () => {
  const onByte = jest.fn();
  const usart = new Usart(jest.fn(), onByte);
  usart.write(DR, 0x141);
  expect(onByte.mock.calls).toEqual([[0x41]]);
  expect(usart.read(SR)).toBe(TXE | TC);
});

test('it asks for more for as long as the transmit interrupt is enabled', () => {
  const request = jest.fn();
  const usart = new Usart(request, jest.fn());
  [RXNE, RXNE | TXE, RXNE].forEach((enables) => usart.write(CR1, enables));
  expect(request.mock.calls.flat()).toEqual([false, true, false]);
});
