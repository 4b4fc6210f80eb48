// The computer at the other end of the cable: it configures the Pico, then carries its console.
import { NS_PER_MS, type Alarm, type Clock } from './clock.ts';
import type { Usb } from './peripherals/usb.ts';

const SET_ADDRESS = [0x00, 5, 1, 0, 0, 0, 0, 0];
const SET_CONFIGURATION = [0x00, 9, 1, 0, 0, 0, 0, 0];
const SERIAL_ENDPOINT = 3;
const PACKET_BYTES = 64;

/** What outlasts a reset of the chip. */
export interface Cable {
  isPlugged: boolean;
  /** Bytes that the board has not taken yet. */
  outbox: number[];
  onText: (text: string) => void;
}

export class UsbHost {
  isConfigured = false;
  /** How many frames have gone by since the board sent anything. */
  quietFrames = 0;
  readonly #alarm: Alarm;
  /** Yields once for each frame of 1 ms. */
  #session?: Generator<void, never>;

  constructor(
    private readonly clock: Clock,
    private readonly usb: Usb,
    private readonly cable: Cable,
  ) {
    this.#alarm = clock.alarm(() => this.frame());
    this.review();
  }

  /** Call this when the cable has gone in or out. */
  review(): void {
    if (!this.cable.isPlugged && this.#session) this.usb.suspend();
    this.isConfigured &&= this.cable.isPlugged;
    this.#session = this.cable.isPlugged ? (this.#session ?? this.#talk()) : undefined;
    this.#alarm.set(this.#session ? this.clock.ns + NS_PER_MS : Infinity);
  }

  /** Also for whoever will not wait for the next one. */
  frame(): void {
    this.quietFrames++;
    this.#session?.next();
    this.#alarm.set(this.clock.ns + NS_PER_MS);
  }

  *#talk(): Generator<void, never> {
    const { usb, cable } = this;
    while (!usb.isAttached) yield;
    usb.resetBus();
    for (const request of [SET_ADDRESS, SET_CONFIGURATION]) {
      yield;
      usb.setup(request);
      while (!usb.dataIn(0)) yield;
    }
    this.isConfigured = true;
    for (;;) {
      yield;
      const text = usb.dataIn(SERIAL_ENDPOINT);
      if (text) this.quietFrames = 0;
      if (text) cable.onText(String.fromCharCode(...text));
      const packet = cable.outbox.slice(0, PACKET_BYTES);
      if (packet.length && usb.dataOut(SERIAL_ENDPOINT, packet)) {
        cable.outbox.splice(0, packet.length);
      }
      usb.startFrame();
    }
  }
}
