// Joins the open tabs to the session, and keeps time for as long as there is one.
import { InspectionFeed } from '../../../tools/debugger/inspection-feed.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { CENTRE } from '../stick.ts';
import type { Command, Message, Notice, Standing } from './protocol.ts';
import { notice, type Session } from './session.ts';
import { Tab, type Line } from './tab.ts';

const UPDATE_PERIOD_MS = 8;

const SHARED = 'The simulator is open in another tab too. They share the one run.';

/** The way from a page. */
export interface Visitor {
  receive(text: string): void;
  leave(): void;
}

export class Hub {
  #session: Session | undefined;
  readonly #mistakes = new Map<string, Notice>();
  readonly #tabs = new Set<Tab>();
  /** The tab that last moved each control, and must let go of it when it closes. */
  readonly #holders: { stick?: Tab; button?: Tab } = {};
  #timer: ReturnType<typeof setInterval> | undefined;
  #updatedAt = 0;
  readonly #shown = new Map<Standing['type'], Standing>();

  /** `read` turns what a page sent into a command, or throws a UserError. */
  constructor(
    private readonly hello: Message & { type: 'hello' },
    private readonly read: (text: string) => Command,
  ) {}

  open(session: Session): void {
    this.#session = session;
    session.onNotice = (told) => this.#tabs.forEach((tab) => tab.offer(told));
    session.onInspection = (event) => this.#tabs.forEach((tab) => tab.feed?.note(event));
  }

  /** Shows a notice in every tab, until another on this topic or none takes its place. */
  report(topic: string, mistake?: Notice): void {
    if (mistake) this.#mistakes.set(topic, mistake);
    else this.#mistakes.delete(topic);
  }

  /** For what does not come from the session. */
  show(message: Standing): void {
    this.#shown.set(message.type, message);
  }

  join(line: Line): Visitor {
    const tab = new Tab(line);
    tab.offer(this.hello);
    if (this.#tabs.size) {
      tab.offer(notice('info', SHARED));
    } else {
      this.#updatedAt = performance.now();
      this.#timer = setInterval(() => this.#work(() => this.#update()), UPDATE_PERIOD_MS);
    }
    this.#tabs.add(tab);
    this.#work(() => this.#refresh());
    return {
      receive: (text) => this.#work(() => this.#obey(tab, this.read(text)), [tab]),
      leave: () => this.#work(() => this.#leave(tab)),
    };
  }

  #leave(tab: Tab): void {
    this.#tabs.delete(tab);
    if (!this.#tabs.size) clearInterval(this.#timer);
    if (this.#holders.stick === tab) this.#session?.obey({ type: 'stick', x: CENTRE, y: CENTRE });
    if (this.#holders.button === tab) this.#session?.obey({ type: 'button', pressed: false });
  }

  #obey(tab: Tab, command: Command): void {
    if (command.type === 'inspect') tab.feed = command.on ? new InspectionFeed() : undefined;
    else if (command.type === 'hideTicks') tab.log.hideTicks(command.on);
    else if (command.type === 'hidden') tab.isHidden = command.isHidden;
    else if (command.type === 'pick') tab.picked = command.actors;
    else this.#session?.obey(command);
    if (command.type === 'stick' || command.type === 'button') this.#holders[command.type] = tab;
    this.#update();
  }

  #update(): void {
    const now = performance.now();
    if ([...this.#tabs].every(({ isHidden }) => isHidden)) this.#session?.pauseGame();
    this.#session?.update(now - this.#updatedAt);
    this.#updatedAt = now;
    this.#refresh();
  }

  #refresh(): void {
    for (const tab of this.#tabs)
      tab.refresh(this.#session, [...this.#mistakes.values()], [...this.#shown.values()]);
  }

  /** Nothing that a page or a machine does may bring the simulator down. */
  #work(work: () => void, audience: Iterable<Tab> = this.#tabs): void {
    try {
      work();
    } catch (error) {
      const text =
        error instanceof UserError ? error.message : `The simulator failed: ${String(error)}`;
      for (const tab of audience) tab.offer(notice('error', text));
    }
  }
}
