// The emulated board's USB console on a loopback port, with the board running as the wall clock does.
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { explain } from '../../../../tools/errors/file-error.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import type { FirmwareBoard } from './board.ts';

const HOST = '127.0.0.1';
/** A host that falls further behind than this lets the board run slow. */
const LONGEST_STRIDE_MS = 20;

export interface Port {
  /** What `--port` takes. */
  address: string;
  /** Settles when the port has closed, and fails if the board does. */
  running: Promise<void>;
  close(): Promise<void>;
}

/** Connecting plugs the cable in, if it is out, until the connection ends. */
export async function openPort(board: FirmwareBoard, port = 0): Promise<Port> {
  let client: Socket | undefined;
  let isOpen = true;
  const onText = (text: string): void => void client?.write(text, 'latin1');
  const server = createServer((socket) => {
    if (client) return void socket.destroy();
    const { isPlugged } = board;
    client = socket.setEncoding('latin1').setNoDelay();
    board.setPlugged(true);
    board.isConsoleTaken = true;
    socket.on('data', (text: string) => board.type(text)).on('error', () => {});
    socket.on('close', () => {
      client = undefined;
      board.isConsoleTaken = false;
      if (isOpen) board.setPlugged(isPlugged);
    });
  });
  await once(server.listen(port, HOST), 'listening').catch((error: unknown) => {
    throw new UserError(`Cannot listen on port ${port}: ${explain(error)}. Choose another.`);
  });

  async function run(): Promise<void> {
    board.on('text', onText);
    try {
      for (let last = performance.now(); isOpen; await sleep(1)) {
        const now = performance.now();
        board.run(Math.min(LONGEST_STRIDE_MS, now - last));
        last = now;
      }
    } finally {
      isOpen = false;
      board.off('text', onText);
      client?.destroy();
      server.close();
    }
  }
  const running = run();
  return {
    address: `tcp://${HOST}:${(server.address() as AddressInfo).port}`,
    running,
    close() {
      isOpen = false;
      return running;
    },
  };
}
