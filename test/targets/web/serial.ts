// A stand-in for navigator.serial, joined to a board on loopback. Headless Chromium's own never answers.
import { once } from 'node:events';
import { connect } from 'node:net';

/** Runs in the page. It refuses what Chromium would. */
function install() {
  const refuse = (name) => Promise.reject(new DOMException('Refused by the stand-in.', name));
  let source;
  const port = {
    readable: null,
    writable: null,
    async open({ baudRate }) {
      if (port.readable) return refuse('InvalidStateError');
      if (!baudRate || !(await globalThis.toCable('open'))) return refuse('NetworkError');
      port.readable = new ReadableStream({
        start: (controller) => (source = controller),
        cancel: () => (source = undefined),
      });
      port.writable = new WritableStream({
        write: (bytes) =>
          source
            ? globalThis.toCable('write', String.fromCharCode(...bytes))
            : refuse('NetworkError'),
      });
    },
    async close() {
      if (port.readable.locked || port.writable.locked) throw new TypeError('A stream is locked.');
      port.readable = port.writable = null;
      await globalThis.toCable('close');
    },
  };
  globalThis.fromCable = (text) => {
    if (text) return source?.enqueue(Uint8Array.from(text, (char) => char.charCodeAt(0)));
    source?.error(new DOMException('The device has been lost.', 'NetworkError'));
    source = undefined;
  };
  async function requestPort({ filters }) {
    if (!navigator.userActivation.isActive) return refuse('SecurityError');
    const isListed = filters.some((it) => it.usbVendorId === 0x483 && it.usbProductId === 0x5740);
    return isListed && (await globalThis.toCable('choose')) ? port : refuse('NotFoundError');
  }
  // Only a secure page has it.
  if (isSecureContext)
    Object.defineProperty(navigator, 'serial', { value: { requestPort }, configurable: true });
}

/** `address` is the board's, as --port takes it. Gives the cable, whose fields a test may set. */
export async function plugIn(page, address) {
  const cable = {
    isChosen: true,
    isBusy: false,
    /** The page has opened the port, and has not closed it. */
    isHeld: false,
    /** It is pulled in place of the first line that this holds for. */
    pullsAt: undefined,
  };
  let socket;
  const tell = (text) => page.evaluate((it) => globalThis.fromCable(it), text).catch(() => {});
  const steps = {
    choose: () => cable.isChosen,
    async open() {
      if (cable.isBusy) return false;
      const { hostname, port } = new URL(address);
      socket = connect(+port, hostname).setEncoding('latin1').setNoDelay();
      socket.on('data', tell).on('end', () => tell(''));
      await once(socket, 'connect');
      return (cable.isHeld = true);
    },
    write(line) {
      if (!cable.pullsAt?.(line)) return void socket.write(line, 'latin1');
      cable.pullsAt = undefined;
      socket.end();
    },
    async close() {
      if (!socket.closed) await once(socket.removeAllListeners('end').end(), 'close');
      cable.isHeld = false;
    },
  };
  await page.exposeFunction('toCable', (step, text) => steps[step](text));
  await page.addInitScript(install);
  page.on('close', () => socket?.destroy());
  return cable;
}
