// One open page. It is sent the difference between what it has and what is so, which lets a slow
// page skip ahead instead of making messages pile up.
import { viewActors } from './actor-views.ts';
import type { InspectionFeed } from '../../../tools/debugger/inspection-feed.ts';
import type { Message } from './protocol.ts';
import type { Run } from './run.ts';
import type { Session } from './session.ts';

/** The part of a WebSocket that a tab needs. */
interface Line {
  bufferedAmount: number;
  send(text: string): void;
}

export const MOST_UNSENT_BYTES = 256 * 1024;
/** A frame goes out this often even if only its clock has changed. */
const CLOCK_PERIOD_MS = 100;

const DARK = {
  lcd: [' '.repeat(16), ' '.repeat(16)] as [string, string],
  matrix: Array<string>(8).fill('........'),
  tone: 0,
  contrast: 0,
  backlight: 0,
  brightness: 0,
};

export class Tab {
  feed: InspectionFeed | undefined;
  readonly #line: Line;
  readonly #session: Session;
  #run: Run | undefined;
  #sent = { display: '', ms: 0, actors: -1, steps: 0, troubles: [] as string[] };

  constructor(line: Line, session: Session) {
    this.#line = line;
    this.#session = session;
  }

  get #isBehind(): boolean {
    return this.#line.bufferedAmount > MOST_UNSENT_BYTES;
  }

  /** For a message that can be missed. */
  offer(message: Message): void {
    if (!this.#isBehind) this.#send(message);
  }

  refresh(): void {
    if (this.#isBehind) return;
    const { run, playback } = this.#session;
    const isNewRun = run !== this.#run;
    this.#run = run;
    if (isNewRun) this.#sent = { ...this.#sent, display: '', actors: -1, steps: 0 };

    this.#sendFrame();
    this.#sendActors();
    this.#sendLog(isNewRun);
    this.#sendTroubles();
    const isAlive = playback.powered && run.failure === undefined;
    const events = this.feed?.take(isAlive ? run.device.actor : undefined);
    if (events?.length) this.#send({ type: 'inspection', events });
  }

  #send(message: Message): void {
    this.#line.send(JSON.stringify(message));
  }

  #sendFrame(): void {
    const { run, playback } = this.#session;
    const { ms, lcd, matrix, tone, contrast, backlight, brightness } = run.device.frame();
    const shown = playback.powered ? { lcd, matrix, tone, contrast, backlight, brightness } : DARK;
    const rgb = playback.powered ? run.device.rgb() : undefined;
    const display = JSON.stringify([shown, rgb, { ...playback, toMs: 0 }]);
    const period = playback.paused ? 1 : CLOCK_PERIOD_MS * playback.speed;
    if (display === this.#sent.display && ms - this.#sent.ms < period) return;
    Object.assign(this.#sent, { display, ms });
    this.#send({ type: 'frame', frame: { ms, ...shown }, rgb, playback });
  }

  #sendActors(): void {
    const { run, playback } = this.#session;
    const version = playback.powered ? run.observer.version : 0;
    if (version === this.#sent.actors) return;
    this.#sent.actors = version;
    this.#send({ type: 'actors', actors: playback.powered ? viewActors(run) : [] });
  }

  #sendLog(reset: boolean): void {
    const { log, steps } = this.#session.run.observer;
    const missed = steps - this.#sent.steps;
    this.#sent.steps = steps;
    if (missed || reset) this.#send({ type: 'log', entries: log.slice(-missed), reset });
  }

  #sendTroubles(): void {
    const { troubles } = this.#session;
    for (const notice of troubles) {
      if (!this.#sent.troubles.includes(notice.text)) this.#send(notice);
    }
    this.#sent.troubles = troubles.map(({ text }) => text);
  }
}
