// The computer at the other end of the cable: it configures the Pico, then carries its console.
import { NS_PER_MS, type Alarm, type Clock } from './clock.ts';
import type { Usb } from './peripherals/usb.ts';

const SET_ADDRESS = [0x00, 5, 1, 0, 0, 0, 0, 0];
const SET_CONFIGURATION = [0x00, 9, 1, 0, 0, 0, 0, 0];
const SERIAL_ENDPOINT = 3;
const PACKET_BYTES = 64;
/** One frame fills a packet, and the next takes it. */
const FRAMES_TO_DRAIN = 2;
/** The firmware takes the host for gone after two seconds without a frame. */
const LONGEST_GAP_NS = 500 * NS_PER_MS;

/** What outlasts a reset of the chip. */
export interface Cable {
  isPlugged: boolean;
  /** Bytes that the board has not taken yet. */
  outbox: number[];
  onText: (text: string) => void;
}

export class UsbHost {
  isConfigured = false;
  /** How many frames have gone by since the board can have had anything to send. */
  #quietFrames = 0;
  #framedAt = 0;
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

  /** All that the board had to send has been taken. */
  get isDrained(): boolean {
    return this.#quietFrames >= FRAMES_TO_DRAIN;
  }

  /** One side may have something new to send. */
  expectData(): void {
    this.#quietFrames = 0;
    this.#nextFrameIn(0);
  }

  /** The board has nothing to do for so long. Frames that would carry nothing are left out. */
  onIdle(ns: number): void {
    this.#nextFrameIn(this.isDrained && !this.cable.outbox.length ? ns : 0);
  }

  /** Call this when the cable has gone in or out. */
  review(): void {
    if (!this.cable.isPlugged && this.#session) this.usb.suspend();
    this.isConfigured &&= this.cable.isPlugged;
    this.#session = this.cable.isPlugged ? (this.#session ?? this.#talk()) : undefined;
    this.#framedAt = this.clock.ns;
    this.#alarm.set(this.#session ? this.clock.ns + NS_PER_MS : Infinity);
  }

  /** Also for whoever will not wait for the next one. */
  frame(): void {
    this.#quietFrames++;
    this.#framedAt = this.clock.ns;
    this.#session?.next();
    this.#alarm.set(this.clock.ns + NS_PER_MS);
  }

  #nextFrameIn(ns: number): void {
    if (!this.#session) return;
    const [soonest, latest] = [this.#framedAt + NS_PER_MS, this.#framedAt + LONGEST_GAP_NS];
    this.#alarm.set(Math.max(soonest, Math.min(this.clock.ns + ns, latest)));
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
      if (text) this.#quietFrames = 0;
      if (text) cable.onText(String.fromCharCode(...text));
      const packet = cable.outbox.slice(0, PACKET_BYTES);
      if (packet.length && usb.dataOut(SERIAL_ENDPOINT, packet)) {
        cable.outbox.splice(0, packet.length);
      }
      usb.startFrame();
    }
  }
}
