// Joins the open tabs to the session, and keeps time for as long as there is one.
import type { WebSocket } from 'ws';
import { UserError } from '../../../tools/errors/user-error.ts';
import { readLevel } from '../levels/read-level.ts';
import { CENTRE } from '../stick.ts';
import { readCommand } from './commands.ts';
import { InspectionFeed } from '../../../tools/debugger/inspection-feed.ts';
import type { Command, Message } from '../session/protocol.ts';
import type { Session } from '../session/session.ts';
import { Tab } from '../session/tab.ts';

const UPDATE_PERIOD_MS = 8;

const SHARED = 'The simulator is open in another tab too. They share the one console.';

export class Hub {
  readonly #session: Session;
  readonly #hello: Message;
  readonly #tabs = new Set<Tab>();
  /** The tab that last moved each control, and must let go of it when it closes. */
  readonly #holders: { stick?: Tab; button?: Tab } = {};
  #timer: NodeJS.Timeout | undefined;
  #updatedAt = 0;

  constructor(session: Session, hello: Message) {
    this.#session = session;
    this.#hello = hello;
    session.onNotice = (notice) => this.#tabs.forEach((tab) => tab.offer(notice));
    session.onInspection = (event) => this.#tabs.forEach((tab) => tab.feed?.note(event));
  }

  join(socket: WebSocket): void {
    const tab = new Tab(socket, this.#session);
    tab.offer(this.#hello);
    if (this.#tabs.size) {
      tab.offer({ type: 'notice', level: 'info', text: SHARED });
    } else {
      this.#updatedAt = performance.now();
      this.#timer = setInterval(() => this.#work(() => this.#update()), UPDATE_PERIOD_MS);
    }
    this.#tabs.add(tab);
    this.#work(() => tab.refresh());

    socket.on('message', (data: Buffer) => {
      this.#work(() => this.#obey(tab, readCommand(data.toString())), [tab]);
    });
    socket.on('close', () => this.#work(() => this.#leave(tab)));
    // After an error ws closes the socket by itself, with a code that says why.
    socket.on('error', () => undefined);
  }

  #leave(tab: Tab): void {
    this.#tabs.delete(tab);
    if (!this.#tabs.size) clearInterval(this.#timer);
    if (this.#holders.stick === tab) this.#session.obey({ type: 'stick', x: CENTRE, y: CENTRE });
    if (this.#holders.button === tab) this.#session.obey({ type: 'button', pressed: false });
  }

  #obey(tab: Tab, command: Command): void {
    if (command.type === 'stick' || command.type === 'button') this.#holders[command.type] = tab;
    if (command.type === 'inspect') tab.feed = command.on ? new InspectionFeed() : undefined;
    else if (command.type === 'level') this.#playLevel(command);
    else this.#session.obey(command);
    // A seek waits for the timer, by when the rest of a drag has arrived.
    if (command.type !== 'seek') this.#update();
  }

  #playLevel({ base64, fileName }: Command & { type: 'level' }): void {
    const { gameSettings } = this.#session.run.recording.setup;
    this.#session.playLevel(readLevel(Buffer.from(base64, 'base64'), fileName, gameSettings));
  }

  #update(): void {
    const now = performance.now();
    this.#session.update(now - this.#updatedAt);
    this.#updatedAt = now;
    for (const tab of this.#tabs) tab.refresh();
  }

  /** Nothing that a page or a machine does may bring the server down. */
  #work(work: () => void, audience: Iterable<Tab> = this.#tabs): void {
    try {
      work();
    } catch (error) {
      const text =
        error instanceof UserError ? error.message : `The simulator failed: ${String(error)}`;
      for (const tab of audience) tab.offer({ type: 'notice', level: 'error', text });
    }
  }
}
