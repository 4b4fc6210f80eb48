// The STM32F401's peripherals as a reset leaves them, each at its address and on its interrupt.
import type { Circuit } from '../../../node/circuit/circuit.ts';
import type { Breadboard } from '../chips/breadboard.ts';
import type { Clock } from './clock.ts';
import type { EventLoop } from './event-loop.ts';
import { Adc } from './peripherals/adc.ts';
import { Bus } from './peripherals/bus.ts';
import { Exti } from './peripherals/exti.ts';
import { FlashController, type FlashOperation } from './peripherals/flash.ts';
import { I2c } from './peripherals/i2c.ts';
import { FIRST_IRQ, Nvic, SYSTICK } from './peripherals/nvic.ts';
import { Peripheral, type Line } from './peripherals/peripheral.ts';
import { BDCR, Rcc, type Apb } from './peripherals/rcc.ts';
import { Rtc } from './peripherals/rtc.ts';
import { Spi, type SpiWord } from './peripherals/spi.ts';
import { SysTick } from './peripherals/systick.ts';
import { Timer } from './peripherals/timer.ts';
import { Usart } from './peripherals/usart.ts';
import { Usb } from './peripherals/usb.ts';
import { Watchdog } from './peripherals/watchdog.ts';
import { Pins } from './pins.ts';
import { UsbHost, type Cable } from './usb-host.ts';
import { exchangeOn, slavesOn } from './wires/hardware-buses.ts';

export const SYSTEM_CONTROL = 0xe000e000;
export const USB_CORE = 0x50000000;
export const USB_CORE_BYTES = 0x5000;

const TIMERS: [number: number, address: number, apb: Apb, irq: number][] = [
  [1, 0x40010000, 2, 25],
  [2, 0x40000000, 1, 28],
  [3, 0x40000400, 1, 29],
  [4, 0x40000800, 1, 30],
  [5, 0x40000c00, 1, 50],
  [9, 0x40014000, 2, 24],
];
const SPIS: [name: string, address: number, apb: Apb, irq: number][] = [
  ['SPI1', 0x40013000, 2, 35],
  ['SPI2', 0x40003800, 1, 36],
  ['SPI3', 0x40003c00, 1, 51],
];
const I2CS: [name: string, address: number, resetBit: number][] = [
  ['I2C1', 0x40005400, 21],
  ['I2C2', 0x40005800, 22],
  ['I2C3', 0x40005c00, 23],
];
const USARTS: [name: string, address: number, apb: Apb, irq: number][] = [
  ['Serial1', 0x40011000, 2, 37],
  ['Serial2', 0x40004400, 1, 38],
  ['Serial6', 0x40011400, 2, 71],
];
const USB_IRQ = 67;

export interface Stm32Options {
  clock: Clock;
  flashBytes: Uint8Array;
  breadboard?: Breadboard;
  circuit: Circuit;
  cable: Cable;
  lsiHertz: number;
  seed: number;
  onRequest: () => void;
  onReset: (cause: 'watchdog' | 'software') => void;
  eventLoop: EventLoop;
  /** The chip as it was, if this is a reset that leaves the power on. */
  before?: Stm32;
  onFlash: (operation: FlashOperation) => void;
  onSerial: (port: string, text: string) => void;
  /** The program has looked at flags that time alone will not change. */
  onWait: () => void;
}

export interface Stm32 {
  bus: Bus;
  nvic: Nvic;
  flash: FlashController;
  pins: Pins;
  usarts: Map<string, Usart>;
  host: UsbHost;
  rcc: Rcc;
  rtc: Rtc;
  watchdog: Watchdog;
}

export function createStm32(options: Stm32Options): Stm32 {
  const { clock, breadboard, circuit, cable, lsiHertz, seed, onRequest, onReset, eventLoop } =
    options;
  const bus = new Bus();
  const nvic = new Nvic({ onRequest, onReset: () => onReset('software') });
  const irq = (number: number): Line => nvic.line(FIRST_IRQ + number);
  const i2cs = new Map<number, I2c>();
  const rcc = new Rcc((bits) => i2cs.forEach((i2c, bit) => (bits >> bit) & 1 && i2c.reset()));
  // The calendar, and the choice of its clock, are in a domain that only a power cut resets.
  const rtc = options.before?.rtc ?? new Rtc(clock, lsiHertz);
  rcc.write(BDCR, options.before?.rcc.get(BDCR) ?? 0);
  const exti = new Exti(irq);
  const usb = new Usb(irq(USB_IRQ));
  const flash = new FlashController(clock, options.flashBytes, options.onFlash);
  const timers = new Map<number, Timer>();
  const pins = new Pins({ clock, breadboard, circuit, cable, exti, timers });
  const levelOf = (channel: number): number => pins.analogLevel(channel);
  const onStart = (): void => eventLoop.onWatchdogStart();
  const onKick = (): void => eventLoop.onKick();
  const onBite = (): void => onReset('watchdog');
  const watchdog = new Watchdog({ clock, lsiHertz, onStart, onKick, onBite });

  nvic.sysTick = new SysTick(clock, nvic.line(SYSTICK));
  bus.attach(SYSTEM_CONTROL, nvic, 0x1000);
  bus.attach(USB_CORE, usb, USB_CORE_BYTES);
  bus.attach(0x40002800, rtc);
  bus.attach(0x40003000, watchdog);
  // Power control, of which nothing matters short of deep sleep.
  bus.attach(0x40007000, new Peripheral());
  bus.attach(0x40012000, new Adc({ clock, busHertz: () => rcc.busHertz(2), levelOf, seed }));
  bus.attach(0x40013800, exti.syscfg);
  bus.attach(0x40013c00, exti);
  bus.attach(0x40023800, rcc);
  bus.attach(0x40023c00, flash);
  pins.ports.forEach((port, index) => bus.attach(0x40020000 + index * 0x400, port));
  for (const [number, address, apb, request] of TIMERS) {
    const hertz = (): number => rcc.timerHertz(apb);
    const onChange = (): void => pins.reviewOutputs();
    timers.set(number, new Timer({ clock, hertz, request: irq(request), onChange }));
    bus.attach(address, timers.get(number)!);
  }
  for (const [name, address, apb, request] of SPIS) {
    const busHertz = (): number => rcc.busHertz(apb);
    const exchange = (word: SpiWord): number => exchangeOn(name, pins, circuit, word);
    bus.attach(address, new Spi({ clock, busHertz, request: irq(request), exchange }));
  }
  for (const [name, address, resetBit] of I2CS) {
    const [busHertz, slaves] = [(): number => rcc.busHertz(1), slavesOn(name, pins, circuit)];
    i2cs.set(resetBit, new I2c({ clock, busHertz, slaves, onWait: options.onWait }));
    bus.attach(address, i2cs.get(resetBit)!);
  }
  const usarts = new Map<string, Usart>();
  for (const [name, address, apb, request] of USARTS) {
    const busHertz = (): number => rcc.busHertz(apb);
    const onByte = (byte: number): void => options.onSerial(name, String.fromCharCode(byte));
    usarts.set(name, new Usart({ clock, busHertz, request: irq(request), onByte }));
    bus.attach(address, usarts.get(name)!);
  }
  return {
    bus,
    nvic,
    flash,
    pins,
    usarts,
    rcc,
    rtc,
    watchdog,
    host: new UsbHost(clock, usb, cable),
  };
}
