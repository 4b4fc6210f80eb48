// A session that mirrors a real board. Only the board's reports move the run on, so pausing, stepping
// and breakpoints work on its history, and the board plays on meanwhile.
import type { InputEvent } from '../../../drivers/events.ts';
import { Charts } from '../../../tools/debugger/charts.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { ConsoleRig, type Origin } from './console-rig.ts';
import { LONGEST_RUN_MS } from './console-session.ts';
import type { Command, ConsoleView, Notice } from './protocol.ts';
import { notice, Session } from './session.ts';
import { lineOf } from './source.ts';
import { writeScenario } from './write-scenario.ts';

/** What has happened on the board since its last report. */
export interface BoardReport {
  ms: number;
  inputs: { ms: number; event: InputEvent }[];
  lcd: string[];
  /** Row by row: each LED's colour, or on the single-colour matrix 0 or 1. */
  leds: number[];
}

const HANDS_OFF = 'The page only mirrors the board. Play on the board itself.';
const FOR_THE_HAND: Command['type'][] = ['tap', 'point', 'power', 'matrix', 'level', 'removeLevel'];

/** No timer is the mirror's to run ahead to. */
class MirrorRig extends ConsoleRig {
  override isBusy(): boolean {
    return false;
  }
}

export class BoardSession extends Session<ConsoleRig> {
  protected readonly idleText = 'The board has taken no further event.';
  #origin!: Origin;
  #divergence: Notice | undefined;

  /** `restartBoard` must lead to a call of `follow`. */
  constructor(
    origin: Origin,
    private readonly restartBoard: () => void,
    private readonly startedWith?: string[],
  ) {
    super();
    this.follow(origin);
  }

  get view(): ConsoleView {
    const { matrix } = this.#origin.setup;
    return { type: 'console', powered: true, matrix, levels: [], isMirror: true };
  }

  override get troubles(): Notice[] {
    return [...super.troubles, ...(this.#divergence ? [this.#divergence] : [])];
  }

  scenario(): string {
    return writeScenario(this.#origin, this.timeline, this.startedWith);
  }

  /** Starts a new run, as the board just has. */
  follow(origin: Origin): void {
    this.#origin = origin;
    this.#divergence = undefined;
    this.begin(
      {
        build: (inspect) => new MirrorRig(origin, inspect),
        charts: new Charts(),
        sourceOf: lineOf,
      },
      LONGEST_RUN_MS,
    );
  }

  take(report: BoardReport): void {
    const { timeline } = this;
    const { head } = timeline;
    timeline.extend(() => {
      for (const { ms, event } of report.inputs) {
        head.runTo(ms);
        if (!head.failure) head.input(event);
      }
      head.runTo(report.ms);
    });
    if (!head.failure) this.#divergence ??= this.#differenceFrom(report);
    if (!this.paused && !timeline.isPast) this.runOn(head.now);
  }

  override obey(command: Command): void {
    // A page lets go of its joystick whenever it loses the focus, which is no news.
    if (command.type === 'stick' || command.type === 'button') {
      const isPush =
        'pressed' in command ? command.pressed : command.x !== 0.5 || command.y !== 0.5;
      if (isPush) this.tell('info', HANDS_OFF);
    } else if (FOR_THE_HAND.includes(command.type)) this.tell('info', HANDS_OFF);
    else if (command.type === 'fireTimer') throw new UserError('The board fires its own timers.');
    else super.obey(command);
  }

  protected override runOn(untilMs: number): void {
    super.runOn(Math.min(untilMs, this.timeline.head.now));
  }

  protected restart(): void {
    this.restartBoard();
  }

  #differenceFrom({ ms, lcd, leds }: BoardReport): Notice | undefined {
    const { device } = this.timeline.head.rig;
    const mask = this.#origin.setup.matrix === 'ws2812' ? 0xff : 1;
    const own = device.shown().lcd;
    const isSameText = own.every((row, at) => row === lcd[at]);
    if (isSameText && leds.every((led, at) => led === (device.leds[at] & mask))) return undefined;
    const rows = (text: string[]): string => `"${text.map((row) => row.trim()).join(' / ')}"`;
    const difference = isSameText
      ? 'their matrices differed'
      : `the board showed ${rows(lcd)} and the mirror ${rows(own)}`;
    return notice(
      'error',
      `The mirror has diverged from the board: at ${(ms / 1000).toFixed(2)} s, ${difference}. ` +
        'What it shows from then on is not the board. Restart to follow it again.',
    );
  }
}
