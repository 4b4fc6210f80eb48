import { UsbHost } from '../../../../../targets/pico/board/firmware/usb-host.ts';
import { createBench, MS } from './bench.ts';
import { createDriver, DSTS, GINTSTS, SOF, USBRST, USBSUSP } from './usb-driver.ts';

const SERIAL = 3;

function createHost(isPlugged = true) {
  const { clock, wait } = createBench();
  const driver = createDriver();
  const cable = { isPlugged, outbox: [], onText: jest.fn() };
  const host = new UsbHost(clock, driver.usb, cable);
  /** Acknowledges each request, and gives their numbers. */
  function enumerate() {
    const requests = [];
    driver.attach();
    for (let frames = 10; frames--;) {
      wait(MS);
      const [setup] = driver.take();
      if (!setup) continue;
      requests.push(setup.bytes[1]);
      driver.announce(0, 0);
    }
    return requests;
  }
  return { host, cable, wait, enumerate, ...driver };
}

test('it waits for the device, resets the bus, and sets an address and a configuration', () => {
  const { host, usb, wait, enumerate } = createHost();
  wait(50 * MS);
  expect([usb.read(GINTSTS), host.isConfigured]).toEqual([0, false]);
  expect(enumerate()).toEqual([5, 9]);
  expect([usb.read(GINTSTS) & (USBRST | SOF), host.isConfigured]).toEqual([USBRST | SOF, true]);
});

test('typed bytes go in packets of 64, each when the device is ready', () => {
  const { cable, wait, enumerate, listen, take } = createHost();
  const typed = [...Array(100).keys()];
  cable.outbox.push(...typed);
  enumerate();
  for (const packet of [typed.slice(0, 64), typed.slice(64)]) {
    listen(SERIAL);
    wait(5 * MS);
    expect(take().map(({ bytes }) => bytes)).toEqual([packet, []]);
  }
  expect(cable.outbox).toEqual([]);
});

test('what the device sends arrives as text in the next frame', () => {
  const { cable, wait, enumerate, announce, fill } = createHost();
  enumerate();
  announce(SERIAL, 3);
  fill(SERIAL, 0xe96968);
  wait(MS);
  expect(cable.onText.mock.calls).toEqual([['hié']]);
});

test('pulling the cable suspends the bus, and putting it back starts afresh', () => {
  const { host, usb, cable, enumerate } = createHost(false);
  const plug = (isPlugged) => {
    cable.isPlugged = isPlugged;
    host.review();
  };
  expect(enumerate()).toEqual([]);
  plug(true);
  enumerate();
  plug(false);
  expect([usb.read(GINTSTS) & USBSUSP, usb.read(DSTS) & 1, host.isConfigured]).toEqual([
    USBSUSP,
    1,
    false,
  ]);
  plug(true);
  expect(enumerate()).toEqual([5, 9]);
  expect([usb.read(DSTS) & 1, host.isConfigured]).toEqual([0, true]);
});
