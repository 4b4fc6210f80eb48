// Node's link to a board: a serial port, or TCP.
import { once } from 'node:events';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import type { SerialPort } from 'serialport';
import { UserError } from '../../../../tools/errors/user-error.ts';
import type { Board } from '../../../boards/board.ts';
import { BOARDS } from '../../../boards/index.ts';
import { PICO } from '../../../boards/pico.ts';
import type { Link, Listener, Port } from '../host.ts';

interface Listed {
  path: string;
  vendorId?: string;
  productId?: string;
}

/** From Node 26.4, serialport's reads wait until some timer wakes the event loop. */
const WAKE_MS = 2;

/** Its native part is loaded only for a serial port, so that nothing else fails with it. */
async function loadSerialPort(): Promise<typeof SerialPort> {
  try {
    return (await import('serialport')).SerialPort;
  } catch (cause) {
    const [reason] = (cause as Error).message.trim().split('\n');
    throw new UserError(
      `The serialport package does not load on this computer (${reason}). Run ` +
        '"npm rebuild @serialport/bindings-cpp", which needs a C++ compiler, or use the Espruino Web IDE.',
      { cause },
    );
  }
}

async function listPorts(): Promise<Listed[]> {
  const ports = await loadSerialPort();
  return ports.list().catch((error: Error) => {
    throw new UserError(`Cannot list the serial ports (${error.message}). Name one with --port.`);
  });
}

const isOf = ({ usbIds }: Board, { vendorId, productId }: Listed): boolean =>
  usbIds.includes(`${vendorId}:${productId}`.toLowerCase());

/** An ESP32's adapter could be anything's, so it is taken only if that board was asked for. */
export function choosePort(ports: Listed[], board: Board = PICO): string {
  const boards = ports.filter((port) => isOf(board, port)).map(({ path }) => path);
  if (boards.length === 1) return boards[0];
  const other = Object.values(BOARDS).find((it) => ports.some((port) => isOf(it, port)));
  const hint = other
    ? ` One port could be the ${other.name}'s: for that, give --for ${other.key}.`
    : '';
  throw new UserError(
    boards.length
      ? `There are several boards: ${boards.join(', ')}. Choose one with --port.`
      : `No Espruino was found. Plug it in with a cable that carries data, or name it with --port.${hint}`,
  );
}

/** The board that a port's USB ids suggest. Undefined for one that the system does not list. */
export async function boardSuggestedBy(path: string): Promise<Board | undefined> {
  if (path.startsWith('tcp://')) return undefined;
  const port = (await listPorts().catch(() => [])).find((it) => it.path === path);
  return Object.values(BOARDS).find((board) => port && isOf(board, port));
}

export function explainOpening(port: string, { message }: Error): UserError {
  if (/permission|access denied/i.test(message)) {
    return new UserError(
      `No permission to open ${port}. On Linux, join the group that owns it (often "dialout") and log in ` +
        'again. On Windows, close the program that has it open.',
    );
  }
  if (/busy|lock/i.test(message))
    return new UserError(`${port} is in use. Close the Web IDE or terminal that has it.`);
  return new UserError(`There is no board at ${port}. Check the cable and the name.`);
}

/** A stream that is being opened, the event that says it is open, and how to close it. */
type Opening = [stream: Duplex, opened: string, close: () => void];

function openSocket(address: string): Opening {
  const [, host, number] = /^tcp:\/\/(.+):(\d{1,5})$/.exec(address) ?? [];
  if (!(+number < 65536)) throw new UserError(`Write ${address} as tcp://HOST:PORT.`);
  const socket = connect(+number, host).setNoDelay();
  return [socket, 'connect', () => socket.destroy()];
}

async function openSerial(
  path: string,
  { baudRate, resetsWithPort }: Board = PICO,
): Promise<Opening> {
  // Hanging up would restart such a board now, and again at the next opening.
  const serial = new (await loadSerialPort())({ path, baudRate, hupcl: !resetsWithPort });
  serial.once('open', () => {
    const waking = setInterval(() => {}, WAKE_MS);
    serial.once('close', () => clearInterval(waking));
  });
  return [serial, 'open', () => serial.isOpen && serial.close()];
}

async function openLink(port: string, { onData, onClose }: Listener, board?: Board): Promise<Link> {
  const [stream, opened, close] = port.startsWith('tcp://')
    ? openSocket(port)
    : await openSerial(port, board);
  await once(stream, opened).catch((error: Error) => {
    throw explainOpening(port, error);
  });
  stream.setEncoding('latin1').on('data', onData).on('error', onClose).on('close', onClose);
  return { write: (text) => stream.write(text, 'latin1'), close };
}

/** A board with Bluetooth can still be wired to a serial port, which then has to be named. */
export function checkReach(name: string | undefined, board?: Board): void {
  if (name || board?.link !== 'bluetooth') return;
  throw new UserError(
    `A ${board.name} is reached over Bluetooth, which this command cannot do. Use the Espruino Web IDE: ` +
      `"statecade build FILE --for ${board.key}" writes the files for its Storage, and docs/boards.md has the steps.`,
  );
}

/** The port that --port names, or else the one board that is plugged in. `board` is what was asked for. */
export const portAt =
  (name?: string, board?: Board): Port =>
  async (listener) => {
    checkReach(name, board);
    return openLink(name ?? choosePort(await listPorts(), board), listener, board);
  };
