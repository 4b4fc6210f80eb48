import { Exti } from '../../../../../../targets/pico/board/firmware/peripherals/exti.ts';

const [IMR, RTSR, FTSR, PR, EXTICR1] = [0x00, 0x08, 0x0c, 0x14, 0x08];
const [PORT_A, PORT_B] = [0, 1];

function watching({ rising = 0, falling = 0, unmasked = 0xffff }) {
  const raised = new Set();
  const exti = new Exti((irq) => (level) => raised[level ? 'add' : 'delete'](irq));
  exti.write(RTSR, rising);
  exti.write(FTSR, falling);
  exti.write(IMR, unmasked);
  return { exti, irqs: () => [...raised] };
}

test.each([
  [0, 6],
  [4, 10],
  [5, 23],
  [9, 23],
  [10, 40],
  [15, 40],
])('an edge on line %i raises IRQ %i', (pin, irq) => {
  const { exti, irqs } = watching({ rising: 0xffff });
  exti.edge(PORT_A, pin, 1);
  expect([exti.read(PR), irqs()]).toEqual([1 << pin, [irq]]);
});

test('only the chosen edge of an unmasked line counts', () => {
  const { exti } = watching({ rising: 0b101, falling: 0b010, unmasked: 0b011 });
  [0, 1, 2].forEach((pin) => exti.edge(PORT_A, pin, 1));
  expect(exti.read(PR)).toBe(0b001);
  exti.edge(PORT_A, 1, 0);
  expect(exti.read(PR)).toBe(0b011);
});

test('a line listens to the port that SYSCFG gives it', () => {
  const { exti } = watching({ rising: 0xffff });
  exti.syscfg.write(EXTICR1 + 4, PORT_B << 8);
  exti.edge(PORT_A, 6, 1);
  exti.edge(PORT_B, 2, 1);
  expect(exti.read(PR)).toBe(0);
  exti.edge(PORT_B, 6, 1);
  expect(exti.read(PR)).toBe(1 << 6);
});

test('a shared request stays raised until each of its lines is cleared with a 1', () => {
  const { exti, irqs } = watching({ rising: 0xffff });
  [5, 6].forEach((pin) => exti.edge(PORT_A, pin, 1));
  exti.write(PR, 1 << 5);
  expect(irqs()).toEqual([23]);
  exti.write(PR, 1 << 6);
  expect(irqs()).toEqual([]);
});
