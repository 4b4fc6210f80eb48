// A stream of characters to a board: a serial port, through the `espruino` package, or loopback TCP.
import type { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { compileFunction } from 'node:vm';
import { UserError } from '../../../tools/errors/user-error.ts';

export interface Link {
  write: (text: string) => void;
  close: () => void;
}

interface Listener {
  onData: (text: string) => void;
  onClose: () => void;
}

interface Port {
  path: string;
  /** The vendor and product, whose hexadecimal digits the package reads as decimal. */
  usb?: [number, number];
}

interface Transport {
  getPorts(done: (ports: Port[]) => void): void;
  open(
    path: string,
    opened: () => void,
    received: (data: ArrayBuffer) => void,
    closed: () => void,
  ): void;
  write(text: string, done: () => void): void;
  close(done: () => void): void;
}

/** Only this one file of the package is loaded: the whole of it would start Bluetooth and go online. */
function serialTransport(onError: (error: Error) => void): Transport {
  const path = createRequire(import.meta.url).resolve('espruino/core/serial_node_serial.js');
  const load = createRequire(path);
  // The package listens for no errors, so a port that will not open would never answer.
  const require = (name: string): object => ({
    SerialPort: class
      extends (load(name) as { SerialPort: new (options: object) => EventEmitter }).SerialPort
    {
      constructor(options: object) {
        super(options);
        this.on('error', onError);
      }
    },
  });
  const devices: Transport[] = [];
  const run = compileFunction(readFileSync(path, 'utf8'), ['Espruino', 'require', 'console']);
  const espruino = { Core: { Serial: { devices } }, Config: { BAUD_RATE: 9600 } };
  Reflect.apply(run, undefined, [
    espruino,
    Object.assign(require, { resolve: load.resolve }),
    { log() {} },
  ]);
  if (devices.length) return devices[0];
  throw new UserError(
    'Serial ports need the optional "serialport" package. Install again without --omit=optional.',
  );
}

export const listPorts = (): Promise<Port[]> =>
  new Promise((resolve) => serialTransport(() => {}).getPorts(resolve));

export function choosePort(ports: Port[]): string {
  const boards = ports.filter(({ usb }) => usb?.join() === '483,5740').map(({ path }) => path);
  if (boards.length === 1) return boards[0];
  throw new UserError(
    boards.length
      ? `There are several boards: ${boards.join(', ')}. Choose one with --port.`
      : 'No Espruino was found. Plug it in with a cable that carries data, or name it with --port.',
  );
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

export function openLink(port: string, { onData, onClose }: Listener): Promise<Link> {
  return new Promise((resolve, reject) => {
    const onError = (error: Error): void => reject(explainOpening(port, error));
    if (port.startsWith('tcp://')) {
      const [, host, number] = /^tcp:\/\/(.+):(\d{1,5})$/.exec(port) ?? [];
      if (!(+number < 65536)) throw new UserError(`Write ${port} as tcp://HOST:PORT.`);
      const socket = connect(+number, host).setEncoding('latin1').setNoDelay();
      socket.on('data', onData).on('error', onError).on('close', onClose);
      socket.on('connect', () =>
        resolve({ write: (text) => socket.write(text, 'latin1'), close: () => socket.destroy() }),
      );
      return;
    }
    const serial = serialTransport(onError);
    let isOpen = true;
    serial.open(
      port,
      () =>
        resolve({
          write: (text) => isOpen && serial.write(text, () => {}),
          close: () => isOpen && serial.close(() => {}),
        }),
      (data) => onData(Buffer.from(data).toString('latin1')),
      () => {
        isOpen = false;
        onClose();
      },
    );
  });
}
