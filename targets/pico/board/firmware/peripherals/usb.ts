// The USB OTG core as a full-speed device, without DMA. Its methods are what a host does on the bus.
import { field, Peripheral, type Line } from './peripheral.ts';

const GAHBCFG = 0x008;
const GRSTCTL = 0x010;
const GINTSTS = 0x014;
const GINTMSK = 0x018;
const GRXSTSP = 0x020;
const DCTL = 0x804;
const DSTS = 0x808;
const DIEPMSK = 0x810;
const DOEPMSK = 0x814;
const DAINT = 0x818;
const DAINTMSK = 0x81c;
const DIEPEMPMSK = 0x834;
const FIFO = 0x1000;

// An endpoint's registers, from its start.
const CTL = 0x00;
const INT = 0x08;
const TSIZ = 0x10;
const TXFSTS = 0x18;
const inAt = (endpoint: number): number => 0x900 + endpoint * 0x20;
const outAt = (endpoint: number): number => 0xb00 + endpoint * 0x20;
const ENDPOINTS = 4;

const GINT = 1 << 0;
const AHBIDL = 0x80000000;
const SOF = 1 << 3;
const RXFLVL = 1 << 4;
const USBSUSP = 1 << 11;
const USBRST = 1 << 12;
const ENUMDNE = 1 << 13;
const IEPINT = 1 << 18;
const OEPINT = 1 << 19;
const SDIS = 1 << 1;
const SUSPSTS = 1 << 0;
const FULL_SPEED = 0b11 << 1;
const EPENA = 0x80000000;
const XFRC = 1 << 0;
const STUP = 1 << 3;
const TXFE = 1 << 7;
const FIFO_WORDS = 128;

// PKTSTS, the kind of an entry in the receive FIFO.
const OUT_DATA = 2;
const OUT_DONE = 3;
const SETUP_DONE = 4;
const SETUP_DATA = 6;

export class Usb extends Peripheral {
  readonly #received: { endpoint: number; kind: number; bytes: number[] }[] = [];
  #unread: number[] = [];
  readonly #toSend: number[][] = Array.from({ length: ENDPOINTS }, () => []);

  constructor(private readonly request: Line) {
    super();
  }

  /** Whether the firmware is ready for a host to see it. */
  get isAttached(): boolean {
    return !!(this.get(GAHBCFG) & GINT) && !(this.get(DCTL) & SDIS);
  }

  resetBus(): void {
    this.put(DSTS, FULL_SPEED);
    this.#received.length = 0;
    this.#flag(GINTSTS, USBRST | ENUMDNE);
  }

  suspend(): void {
    this.put(DSTS, this.get(DSTS) | SUSPSTS);
    this.#flag(GINTSTS, USBSUSP);
  }

  startFrame(): void {
    this.#flag(GINTSTS, SOF);
  }

  setup(bytes: number[]): void {
    this.#receive(0, bytes, SETUP_DATA, SETUP_DONE);
  }

  /** Gives the endpoint a packet. False if it is not ready for one. */
  dataOut(endpoint: number, bytes: number[]): boolean {
    if (!this.#disarm(outAt(endpoint))) return false;
    this.#receive(endpoint, bytes, OUT_DATA, OUT_DONE);
    return true;
  }

  /** The endpoint's packet, if it has a whole one ready. */
  dataIn(endpoint: number): number[] | undefined {
    const size = field(this.get(inAt(endpoint) + TSIZ), 0, 19);
    if (this.#toSend[endpoint].length < size || !this.#disarm(inAt(endpoint))) return undefined;
    this.#flag(inAt(endpoint) + INT, XFRC);
    return this.#toSend[endpoint].splice(0).slice(0, size);
  }

  override read(offset: number): number {
    if (offset >= FIFO) return this.#unread.splice(0, 4).reduceRight((a, b) => (a << 8) | b, 0);
    if (offset === GRSTCTL) return AHBIDL;
    if (offset === GINTSTS) return this.#status;
    if (offset === GRXSTSP) return this.#pop();
    if (offset === DAINT) return this.#endpointFlags;
    const isIn = offset >= inAt(0) && offset < outAt(0);
    if (isIn && offset % 0x20 === TXFSTS) return FIFO_WORDS;
    return isIn && offset % 0x20 === INT ? this.get(offset) | TXFE : this.get(offset);
  }

  override write(offset: number, value: number): void {
    const isFlags = offset === GINTSTS || (offset >= inAt(0) && offset % 0x20 === INT);
    if (offset >= FIFO) {
      const bytes = [0, 8, 16, 24].map((first) => field(value, first, 8));
      this.#toSend[offset / FIFO - 1].push(...bytes);
    } else if (offset === GRSTCTL) for (const fifo of this.#toSend) fifo.length = 0;
    else this.put(offset, isFlags ? this.get(offset) & ~value : value);
    this.#review();
  }

  /** DAINT: a bit for each IN endpoint that wants attention, and from bit 16 for each OUT. */
  get #endpointFlags(): number {
    let flags = this.get(DIEPEMPMSK);
    for (let endpoint = 0; endpoint < ENDPOINTS; endpoint++) {
      if (this.get(inAt(endpoint) + INT) & this.get(DIEPMSK)) flags |= 1 << endpoint;
      if (this.get(outAt(endpoint) + INT) & this.get(DOEPMSK)) flags |= 0x10000 << endpoint;
    }
    return flags;
  }

  get #status(): number {
    const flags = this.#endpointFlags & this.get(DAINTMSK);
    const endpoints = (flags & 0xffff ? IEPINT : 0) | (flags >>> 16 ? OEPINT : 0);
    return this.get(GINTSTS) | endpoints | (this.#received.length ? RXFLVL : 0);
  }

  #receive(endpoint: number, bytes: number[], kind: number, end: number): void {
    this.#received.push({ endpoint, kind, bytes }, { endpoint, kind: end, bytes: [] });
    this.#review();
  }

  /** A transfer counts as complete once the entry that marks its end has been taken. */
  #pop(): number {
    const { endpoint = 0, kind = 0, bytes = [] } = this.#received.shift() ?? {};
    this.#unread = [...bytes];
    this.#flag(outAt(endpoint) + INT, kind === OUT_DONE ? XFRC : kind === SETUP_DONE ? STUP : 0);
    return (kind << 17) | (bytes.length << 4) | endpoint;
  }

  #disarm(endpointAt: number): boolean {
    const control = this.get(endpointAt + CTL);
    this.put(endpointAt + CTL, control & ~EPENA);
    return !!(control & EPENA);
  }

  #flag(offset: number, bits: number): void {
    this.put(offset, this.get(offset) | bits);
    this.#review();
  }

  #review(): void {
    this.request(!!(this.get(GAHBCFG) & GINT && this.#status & this.get(GINTMSK)));
  }
}
