import { createBench } from '../bench.ts';
import {
  createDriver,
  DAINT,
  DAINTMSK,
  DCTL,
  DIEPMSK,
  DOEPMSK,
  ENUMDNE,
  GINTMSK,
  GINTSTS,
  GRSTCTL,
  IEPINT,
  inAt,
  INT,
  OEPINT,
  OUT_DATA,
  OUT_DONE,
  outAt,
  SETUP_DATA,
  SETUP_DONE,
  USBRST,
} from '../usb-driver.ts';

const [XFRC, STUP, SOFT_DISCONNECT] = [1 << 0, 1 << 3, 1 << 1];

test('a host sees it once its interrupt is on, unless it disconnects itself', () => {
  const { usb, attach } = createDriver();
  expect(usb.isAttached).toBe(false);
  attach();
  expect(usb.isAttached).toBe(true);
  usb.write(DCTL, SOFT_DISCONNECT);
  expect(usb.isAttached).toBe(false);
});

test('a flag interrupts from when it is unmasked until it is cleared with a 1', () => {
  const bench = createBench();
  const { usb, attach } = createDriver(bench.request);
  attach();
  usb.resetBus();
  expect([usb.read(GINTSTS), bench.isRaised]).toEqual([USBRST | ENUMDNE, false]);
  usb.write(GINTMSK, USBRST);
  expect(bench.isRaised).toBe(true);
  usb.write(GINTSTS, USBRST);
  expect([usb.read(GINTSTS), bench.isRaised]).toEqual([ENUMDNE, false]);
});

test('a setup packet counts as complete once it has been taken from the FIFO', () => {
  const { usb, take } = createDriver();
  const bytes = [0x80, 6, 0, 0xff, 0, 0, 18, 0];
  usb.write(DOEPMSK, STUP);
  usb.write(DAINTMSK, 0x10000);
  usb.setup(bytes);
  expect(usb.read(DAINT)).toBe(0);
  expect(take()).toEqual([
    { endpoint: 0, kind: SETUP_DATA, bytes },
    { endpoint: 0, kind: SETUP_DONE, bytes: [] },
  ]);
  expect([usb.read(GINTSTS), usb.read(DAINT), usb.read(outAt(0) + INT)]).toEqual([
    OEPINT,
    0x10000,
    STUP,
  ]);
});

test('an endpoint takes one packet each time that it is armed', () => {
  const { usb, listen, take } = createDriver();
  expect(usb.dataOut(3, [9])).toBe(false);
  listen(3);
  expect([usb.dataOut(3, [1, 2, 3, 4, 5]), usb.dataOut(3, [6])]).toEqual([true, false]);
  expect(take()).toEqual([
    { endpoint: 3, kind: OUT_DATA, bytes: [1, 2, 3, 4, 5] },
    { endpoint: 3, kind: OUT_DONE, bytes: [] },
  ]);
  expect(usb.read(outAt(3) + INT)).toBe(XFRC);
});

test('a packet goes to the host once it is whole, without its padding', () => {
  const { usb, announce, fill } = createDriver();
  usb.write(DIEPMSK, XFRC);
  usb.write(DAINTMSK, 1 << 3);
  announce(3, 5);
  fill(3, 0x04030201);
  expect(usb.dataIn(3)).toBeUndefined();
  fill(3, 0xffffff05);
  expect([usb.dataIn(3), usb.dataIn(3)]).toEqual([[1, 2, 3, 4, 5], undefined]);
  expect([usb.read(GINTSTS), usb.read(DAINT)]).toEqual([IEPINT, 1 << 3]);
  usb.write(inAt(3) + INT, XFRC);
  expect(usb.read(GINTSTS)).toBe(0);
});

test('a flush drops what was waiting to be sent', () => {
  const { usb, announce, fill } = createDriver();
  fill(3, 1);
  usb.write(GRSTCTL, 1 << 5);
  announce(3, 1);
  fill(3, 2);
  expect(usb.dataIn(3)).toEqual([2]);
});
