// The STM32F401's peripherals as a reset leaves them, each at its address and on its interrupt.
import type { Breadboard } from '../chips/breadboard.ts';
import type { Clock } from './clock.ts';
import { Adc } from './peripherals/adc.ts';
import { Bus } from './peripherals/bus.ts';
import { Exti } from './peripherals/exti.ts';
import { FlashController, type FlashOperation } from './peripherals/flash.ts';
import { FIRST_IRQ, Nvic, SYSTICK } from './peripherals/nvic.ts';
import { Peripheral, type Line } from './peripherals/peripheral.ts';
import { Rcc, type Apb } from './peripherals/rcc.ts';
import { Rtc } from './peripherals/rtc.ts';
import { Spi } from './peripherals/spi.ts';
import { SysTick } from './peripherals/systick.ts';
import { Timer } from './peripherals/timer.ts';
import { Usart } from './peripherals/usart.ts';
import { Usb } from './peripherals/usb.ts';
import { Watchdog } from './peripherals/watchdog.ts';
import { Pins } from './pins.ts';
import { UsbHost, type Cable } from './usb-host.ts';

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
const SPIS: [number: number, address: number, apb: Apb][] = [
  [1, 0x40013000, 2],
  [2, 0x40003800, 1],
  [3, 0x40003c00, 1],
];
const USARTS: [number: number, address: number, irq: number][] = [
  [1, 0x40011000, 37],
  [6, 0x40011400, 71],
];
const USB_IRQ = 67;

export interface Stm32Options {
  clock: Clock;
  flashBytes: Uint8Array;
  breadboard?: Breadboard;
  /** What holds each pin from outside, from 0 to 1. */
  levels: ReadonlyMap<string, number>;
  cable: Cable;
  lsiHertz: number;
  seed: number;
  onRequest: () => void;
  onReset: (cause: 'watchdog' | 'software') => void;
  onKick: () => void;
  onFlash: (operation: FlashOperation) => void;
  onSerial: (text: string) => void;
}

export interface Stm32 {
  bus: Bus;
  nvic: Nvic;
  flash: FlashController;
  pins: Pins;
  usarts: Map<number, Usart>;
  host: UsbHost;
}

export function createStm32(options: Stm32Options): Stm32 {
  const { clock, breadboard, levels, cable, lsiHertz, seed, onRequest, onReset, onKick } = options;
  const bus = new Bus();
  const nvic = new Nvic({ onRequest, onReset: () => onReset('software') });
  const irq = (number: number): Line => nvic.line(FIRST_IRQ + number);
  const rcc = new Rcc();
  const exti = new Exti(irq);
  const usb = new Usb(irq(USB_IRQ));
  const flash = new FlashController(clock, options.flashBytes, options.onFlash);
  const timers = new Map<number, Timer>();
  const pins = new Pins({ clock, breadboard, levels, cable, exti, timers });
  const levelOf = (channel: number): number => pins.analogLevel(channel);
  const onByte = (byte: number): void => options.onSerial(String.fromCharCode(byte));
  const onBite = (): void => onReset('watchdog');

  nvic.sysTick = new SysTick(clock, nvic.line(SYSTICK));
  bus.attach(SYSTEM_CONTROL, nvic, 0x1000);
  bus.attach(USB_CORE, usb, USB_CORE_BYTES);
  bus.attach(0x40002800, new Rtc(clock, lsiHertz));
  bus.attach(0x40003000, new Watchdog({ clock, lsiHertz, onKick, onBite }));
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
  for (const [number, address, apb] of SPIS) {
    const hertz = (): number => rcc.busHertz(apb);
    bus.attach(address, new Spi(clock, hertz, (word) => pins.sendFrom(number, word)));
  }
  const usarts = new Map<number, Usart>();
  for (const [number, address, request] of USARTS) {
    usarts.set(number, new Usart(irq(request), onByte));
    bus.attach(address, usarts.get(number)!);
  }
  return { bus, nvic, flash, pins, usarts, host: new UsbHost(clock, usb, cable) };
}
