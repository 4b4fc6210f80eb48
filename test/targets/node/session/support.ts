import { once } from 'node:events';
import { WebSocket } from 'ws';
import { configure } from '../../../../targets/node/config/configure.ts';
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { readLevel } from '../../../../targets/node/levels/read-level.ts';
import { ConsoleSession } from '../../../../targets/node/session/console-session.ts';
import { entriesOf } from '../../../../tools/debugger/log.ts';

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

/** What tests do with a session of either kind. */
export function handle(session) {
  const notices = [];
  session.onNotice = ({ text }) => notices.push(text);
  return {
    session,
    notices,
    /** The run at the moment that is shown, once it has been replayed to there. */
    live() {
      while (!session.timeline.liveRun) session.timeline.catchUp();
      return session.timeline.liveRun;
    },
    wait(ms) {
      for (let passed = 0; passed < ms; passed += 50) session.update(50);
    },
    seek: (ms) => session.obey({ type: 'seek', ms }),
    log: () => entriesOf(session.timeline.history, 0, session.playback.steps),
    view(machine) {
      const { actors, finished } = session.timeline.moment;
      return [...actors, ...finished].find((actor) => actor.machine === machine);
    },
    breakAt: (machine, id, on = true) =>
      session.obey({ type: 'breakpoint', breakpoint: { machine, ids: [id] }, on }),
  };
}

export function openSession(options = {}) {
  const memory = options.memory ?? new FlashMemory();
  const handled = handle(
    new ConsoleSession(options.setup ?? configure({}), { memory, ...options }),
  );
  const { session, live, wait } = handled;
  const frame = () => JSON.parse(JSON.stringify(live().device.frame()));
  const tap = (...controls) =>
    controls.forEach((control) => session.obey({ type: 'tap', control }));
  const startGame = (placesRight = 0) => {
    tap('press');
    while (frame().actors.console.value !== 'menu') wait(500);
    tap(...Array(placesRight).fill('right'), 'press');
  };
  return { ...handled, memory, frame, tap, startGame };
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
