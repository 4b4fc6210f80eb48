// The firmware's side of the USB core: the register accesses that ST's driver makes.
import { Usb } from '../../../../../targets/pico/board/firmware/peripherals/usb.ts';

export const [GAHBCFG, GRSTCTL, GINTSTS, GINTMSK, GRXSTSP] = [0x08, 0x10, 0x14, 0x18, 0x20];
export const [DCTL, DSTS, DIEPMSK, DOEPMSK, DAINT, DAINTMSK] = [
  0x804, 0x808, 0x810, 0x814, 0x818, 0x81c,
];
export const [SOF, RXFLVL, USBSUSP, USBRST, ENUMDNE, IEPINT, OEPINT] = [
  3, 4, 11, 12, 13, 18, 19,
].map((bit) => 1 << bit);
export const [OUT_DATA, OUT_DONE, SETUP_DONE, SETUP_DATA] = [2, 3, 4, 6];
export const [INT, TSIZ] = [0x08, 0x10];
export const inAt = (endpoint) => 0x900 + endpoint * 0x20;
export const outAt = (endpoint) => 0xb00 + endpoint * 0x20;

const FIFO = 0x1000;
const EPENA = 0x80000000;

export function createDriver(request = () => {}) {
  const usb = new Usb(request);
  return {
    usb,
    attach: () => usb.write(GAHBCFG, 1),
    listen: (endpoint) => usb.write(outAt(endpoint), EPENA),
    announce(endpoint, size) {
      usb.write(inAt(endpoint) + TSIZ, (1 << 19) | size);
      usb.write(inAt(endpoint), EPENA);
    },
    fill: (endpoint, word) => usb.write(FIFO * (endpoint + 1), word),
    /** Empties the receive FIFO. */
    take() {
      const entries = [];
      while (usb.read(GINTSTS) & RXFLVL) {
        const status = usb.read(GRXSTSP);
        const size = (status >> 4) & 0x7ff;
        const words = Int32Array.from({ length: Math.ceil(size / 4) }, () => usb.read(FIFO));
        const bytes = [...new Uint8Array(words.buffer, 0, size)];
        entries.push({ endpoint: status & 0xf, kind: status >> 17, bytes });
      }
      return entries;
    },
  };
}
