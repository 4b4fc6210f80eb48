// The browser's link to a board.
import { UserError } from '../../../tools/errors/user-error.ts';
import { bytesOf, textOf } from '../../node/bytes.ts';
import { PICO } from '../../boards/pico.ts';
import type { Link, Listener, Port } from '../../pico/flasher/host.ts';
import { DISCONNECTED } from '../../pico/flasher/repl.ts';

const INSECURE =
  'Browsers give serial ports only to secure pages. Open this one at an https:// address, or on localhost.';
const NO_WEB_SERIAL =
  'This browser has no Web Serial, so it cannot reach a Pico. Open this page in Chrome or Edge, on a computer.';
const NOT_CHOSEN =
  'No board was chosen, so nothing was changed. If yours is not listed, plug it in with a cable that carries data.';
const FORBIDDEN =
  'The browser does not let this page use serial ports. Allow them in its site settings, and open the page in a tab of its own.';
const NOT_OPENED =
  'The port could not be opened. If it is in use, close the Web IDE, terminal or tab that has it. ' +
  'On Linux, you must be in the group that owns it (often "dialout").';

export function whyNoSerial(): string | undefined {
  if (!isSecureContext) return INSECURE;
  return navigator.serial ? undefined : NO_WEB_SERIAL;
}

async function open(port: SerialPort, { onData, onClose }: Listener): Promise<Link> {
  await port.open({ baudRate: PICO.baudRate }).catch((cause: unknown) => {
    throw new UserError(port.connected === false ? DISCONNECTED : NOT_OPENED, { cause });
  });
  const [reader, writer] = [port.readable!.getReader(), port.writable!.getWriter()];
  async function listen(): Promise<void> {
    for (let read = await reader.read(); !read.done; read = await reader.read())
      onData(textOf(read.value));
  }
  listen().then(onClose, onClose);
  return {
    write: (text) => void writer.write(bytesOf(text)).catch(onClose),
    async close() {
      // A port does not close while its streams are locked. Those of a lost one have failed already.
      await Promise.allSettled([reader.cancel(), writer.abort()]);
      reader.releaseLock();
      writer.releaseLock();
      await port.close().catch(() => {});
    },
  };
}

/** Shows the browser's chooser, which it does only just after a click. */
export async function choosePort(): Promise<Port> {
  const filters = PICO.usbIds.map((id) => {
    const [usbVendorId, usbProductId] = id.split(':').map((hex) => parseInt(hex, 16));
    return { usbVendorId, usbProductId };
  });
  const port = await navigator.serial.requestPort({ filters }).catch((cause: Error) => {
    throw new UserError(cause.name === 'NotFoundError' ? NOT_CHOSEN : FORBIDDEN, { cause });
  });
  return (listener) => open(port, listener);
}
