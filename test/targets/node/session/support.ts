import { once } from 'node:events';
import { WebSocket } from 'ws';
import { configure } from '../../../../targets/node/config/configure.ts';
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { readLevel } from '../../../../targets/node/levels/read-level.ts';
import { Session } from '../../../../targets/node/session/session.ts';

export const LEVEL = {
  name: '<b>Høle</b> #1',
  gameState: {
    direction: 'RIGHT',
    foodX: 6,
    foodY: 4,
    snake: [
      { x: 3, y: 4 },
      { x: 2, y: 4 },
    ],
    block: [{ x: 7, y: 7 }],
  },
};

export const levelOf = (file) =>
  readLevel(Buffer.from(JSON.stringify(file)), 'hole.json', configure({}).gameSettings);

export function openSession(options = {}) {
  const memory = options.memory ?? new FlashMemory();
  const session = new Session({ setup: configure({}), memory, ...options });
  const frame = () => JSON.parse(JSON.stringify(session.run.device.frame()));
  const tap = (...controls) =>
    controls.forEach((control) => session.obey({ type: 'tap', control }));
  const wait = (ms) => {
    for (let passed = 0; passed < ms; passed += 50) session.update(50);
  };
  const seek = (ms) => {
    session.obey({ type: 'seek', ms });
    session.update(0);
  };
  const startGame = (placesRight = 0) => {
    tap('press');
    while (frame().actors.console.value !== 'menu') wait(500);
    tap(...Array(placesRight).fill('right'), 'press');
  };
  return { session, memory, frame, tap, wait, seek, startGame };
}

export async function connect(url, options?) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}socket`, options);
  const inbox = [];
  socket.on('message', (data) => inbox.push(JSON.parse(String(data))));
  await once(socket, 'open');
  return {
    socket,
    send: (command) => socket.send(JSON.stringify(command)),
    /** Skips messages until one of this type passes the test. */
    async next(type, test?) {
      for (;;) {
        while (!inbox.length) await once(socket, 'message');
        const message = inbox.shift();
        if (message.type === type && (!test || test(message))) return message;
      }
    },
  };
}
