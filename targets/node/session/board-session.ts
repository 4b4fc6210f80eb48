// A session that mirrors a real board. Only the board's reports move the run on, so pausing, stepping
// and breakpoints work on its history, and the board plays on meanwhile.
import { UserError } from '../../../tools/errors/user-error.ts';
import type { MockDevice } from '../mock-device.ts';
import { parseLine } from '../scenario/parse.ts';
import type { Command, Notice } from './protocol.ts';
import { notice, Session, type Simulation } from './session.ts';

/** What has happened on the board since its last report. */
export interface BoardReport<D extends MockDevice = MockDevice> {
  ms: number;
  /** Each as the step of a scenario. */
  inputs: { ms: number; step: string }[];
  /** How the mirror differs from what the board then showed, if it does. */
  differenceFrom(mirror: D): string | undefined;
}

const HANDS_OFF = 'The page only mirrors the board. Work the board itself.';
const INPUTS =
  'tap point power powerCycle matrix level removeLevel send pin set type input scenario settle'.split(
    ' ',
  );

export class BoardSession extends Session {
  #divergence: Notice | undefined;

  /** `restartBoard` must lead to a call of `follow`. */
  constructor(
    simulation: Simulation,
    private readonly restartBoard: () => void,
  ) {
    super();
    this.follow(simulation);
  }

  override get troubles(): Notice[] {
    return [...super.troubles, ...(this.#divergence ? [this.#divergence] : [])];
  }

  /** Starts a new run, as the board just has. */
  follow(simulation: Simulation): void {
    this.#divergence = undefined;
    this.begin({
      ...simulation,
      // No timer is the mirror's to run ahead to.
      build: (inspect) => Object.assign(simulation.build(inspect), { isBusy: () => false }),
      view: { ...simulation.view, isMirror: true },
      idleText: 'The board has taken no further event.',
    });
  }

  take(report: BoardReport): void {
    const { timeline } = this;
    const { head } = timeline;
    timeline.extend(() => {
      for (const { ms, step } of report.inputs) {
        head.runTo(ms);
        if (step === 'power-cycle') head.input(step);
        // A pin can be set for a boot that is still to come.
        else if (!head.failure || !ms)
          head.input(parseLine(step, undefined, this.simulation.parts)!);
      }
      head.runTo(report.ms);
    });
    const difference = !head.failure && !this.#divergence && report.differenceFrom(head.device);
    if (difference) {
      this.#divergence = notice(
        'error',
        `The mirror has diverged from the board: at ${(report.ms / 1000).toFixed(2)} s, ${difference}. ` +
          'What it shows from then on is not the board. Restart to follow it again.',
      );
    }
    if (!this.paused && !timeline.isPast) this.runOn(head.now);
  }

  override obey(command: Command): void {
    // A page lets go of its joystick whenever it loses the focus, which is no news.
    if (command.type === 'stick' || command.type === 'button') {
      const isPush =
        'pressed' in command ? command.pressed : command.x !== 0.5 || command.y !== 0.5;
      if (isPush) this.tell('info', HANDS_OFF);
    } else if (INPUTS.includes(command.type)) this.tell('info', HANDS_OFF);
    else if (command.type === 'fireTimer') throw new UserError('The board fires its own timers.');
    else super.obey(command);
  }

  protected override runOn(untilMs: number): void {
    super.runOn(Math.min(untilMs, this.timeline.head.now));
  }

  protected restart(): void {
    this.restartBoard();
  }
}
