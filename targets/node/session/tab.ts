// One open page. It is sent the difference between what it has and what is so, which lets a slow
// page skip ahead instead of making messages pile up.
import { possibleBreakpoints } from '../../../tools/debugger/breakpoints.ts';
import type { InspectionFeed } from '../../../tools/debugger/inspection-feed.ts';
import { LogWindow } from '../../../tools/debugger/log.ts';
import type { Message, Notice, Standing } from './protocol.ts';
import type { Session } from './session.ts';

/** The way to a page: a WebSocket, or anything else that takes a `Message` as JSON. */
export interface Line {
  /** How much has yet to be sent. */
  bufferedAmount: number;
  send(text: string): void;
}

export const MOST_UNSENT_BYTES = 256 * 1024;
/** While only the clock changes, the page is told this often. */
const CLOCK_PERIOD_MS = 100;
const NOBODY: never[] = [];

export class Tab {
  feed: InspectionFeed | undefined;
  isHidden = false;
  readonly log = new LogWindow();
  /** The ids of the actors that it shows. */
  picked: string[] = NOBODY;
  readonly #line: Line;
  /** For each kind of message, what the last one was made from. */
  readonly #sent = new Map<string, unknown>();

  constructor(line: Line) {
    this.#line = line;
  }

  get #isBehind(): boolean {
    return this.#line.bufferedAmount > MOST_UNSENT_BYTES;
  }

  /** For a message that can be missed. */
  offer(message: Message): void {
    if (!this.#isBehind) this.#send(message);
  }

  /** `mistakes` are in the user's files. There is no session until those have loaded once. */
  refresh(session: Session | undefined, mistakes: Notice[] = [], others: Standing[] = []): void {
    if (this.#isBehind) return;
    if (session) this.#show(session);
    for (const other of others) this.#update(other, other);
    this.#update({ type: 'troubles', troubles: [...mistakes, ...(session?.troubles ?? [])] });
  }

  #show(session: Session): void {
    const { timeline, powered, display, breakpoints, playback } = session;
    const { actors, finished } = powered ? timeline.moment : { actors: NOBODY, finished: NOBODY };
    const charts = timeline.stage.charts.views;

    this.#update(session.view);
    if (this.#isNew('display', display)) this.#line.send(display);
    this.#update({ type: 'charts', charts }, charts);
    this.#update({ type: 'actors', actors }, actors);
    const picked = powered ? this.picked : NOBODY;
    if ([this.#isNew('finished', finished), this.#isNew('picked', picked)].includes(true)) {
      const gone = picked.filter((id) => ![...actors, ...finished].some((it) => it.id === id));
      const kept = gone.flatMap((id) => timeline.history.endOf(id, timeline.moment) ?? []);
      this.#send({ type: 'finished', actors: [...kept, ...finished] });
    }
    this.#update({ type: 'breakpoints', breakpoints }, breakpoints);
    if (this.#isNew('possibleBreakpoints', charts)) {
      const possible = possibleBreakpoints(timeline.stage.charts);
      this.#send({ type: 'possibleBreakpoints', breakpoints: possible });
    }

    const log = this.log.update(timeline.history, playback.steps, playback.isAtStep);
    if (log) this.#send({ type: 'log', ...log });

    const period = playback.paused ? 1 : CLOCK_PERIOD_MS * playback.speed;
    const [ms, toMs] = [playback.ms, playback.toMs].map((time) => Math.floor(time / period));
    this.#update({ type: 'playback', ...playback }, JSON.stringify({ ...playback, ms, toMs }));

    const run = timeline.liveRun;
    const events = this.feed?.take(powered && !run?.failure ? run?.observer : undefined);
    if (events?.length) this.#send({ type: 'inspection', events });
  }

  #isNew(kind: string, source: unknown): boolean {
    const isNew = this.#sent.get(kind) !== source;
    this.#sent.set(kind, source);
    return isNew;
  }

  #update(message: Standing, source: unknown = JSON.stringify(message)): void {
    if (this.#isNew(message.type, source)) this.#send(message);
  }

  #send(message: Message): void {
    this.#line.send(JSON.stringify(message));
  }
}
