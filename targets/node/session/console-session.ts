// A session of the console: its joystick, power, matrix, levels and save.
import type { MatrixKind } from '../../../drivers/espruino/wiring.ts';
import { quote } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import type { FlashMemory } from '../flash-memory.ts';
import { levelTaker } from '../hosts.ts';
import { levelsUnused, takesLevels, type ConfiguredSetup } from '../levels/add-levels.ts';
import type { Level } from '../levels/read-level.ts';
import type { Start } from '../parts/part.ts';
import { parseScenario, startOf } from '../scenario/parse.ts';
import type { ConsoleStart } from '../scenario/preamble.ts';
import { randomSeed } from '../seed.ts';
import { snap } from '../stick.ts';
import { consoleSimulation, type ConsoleHarness, type ConsoleRun } from './console-harness.ts';
import { chooseLastLevel, startGame } from './dropped-level.ts';
import { Grip } from './grip.ts';
import { finishLongPress, inputFor, moveButton, moveStick, tap } from './hand.ts';
import { OwnLevels } from './own-levels.ts';
import { tapsAt } from './pointers.ts';
import type { Command, Display, Notice, Playback, View } from './protocol.ts';
import { notice, Session, type Simulation } from './session.ts';

export interface ConsoleOptions {
  /** The user's own save. `problem` says why a write failed. */
  memory: FlashMemory & { problem?: string };
  seed?: number;
  /** The --config and --level options, for the header of a downloaded run. */
  startedWith?: string[];
  /** The run stops at a broken rule. */
  isChecked?: boolean;
  /** Without it the page's level files are refused. The one in levels/ needs Node. */
  readLevel?: (bytes: Uint8Array, fileName: string, gameSettings: object) => Level;
  /** Without it scenarios are refused, since theirs are read in the same way. */
  consoleFor?: (start: Start, setup: ConfiguredSetup) => ConsoleStart;
}

const UNRECORDED =
  'The timeline is full, so this run cannot move to another matrix. Switch off and on first.';

const DARK = JSON.stringify({
  type: 'frame',
  frame: {
    lcd: [' '.repeat(16), ' '.repeat(16)],
    matrix: Array<string>(8).fill('........'),
    ...{ tone: 0, contrast: 0, backlight: 0, brightness: 0 },
  },
} satisfies Display);

export class ConsoleSession extends Session<ConsoleHarness> {
  readonly #options: ConsoleOptions;
  readonly #grip = new Grip();
  /** As the files have it, before what was chosen in the page. */
  #loaded: ConfiguredSetup;
  #levels = new OwnLevels();
  #matrix: MatrixKind | undefined;
  #origin!: Required<ConsoleStart>;
  /** How the scenario that is open starts. Its run never gets the user's save. */
  #opened: Start | undefined;
  /** The pause is for want of a player, so the joystick ends it. */
  #awaitsPlayer = false;

  constructor(setup: ConfiguredSetup, options: ConsoleOptions) {
    super();
    this.#options = options;
    this.#loaded = setup;
    this.restart();
  }

  get setup(): ConfiguredSetup {
    return this.#origin.setup;
  }

  override get view(): View {
    return { ...super.view, powered: this.powered } as View;
  }

  override get display(): string {
    return this.powered ? super.display : DARK;
  }

  override get playback(): Playback {
    return { ...super.playback, isReplay: !this.timeline.head.device.memory.isHandedOver };
  }

  override get troubles(): Notice[] {
    const { problem } = this.#options.memory;
    return [...super.troubles, ...(problem ? [notice('warning', problem)] : [])];
  }

  /** Other scores can be put in the save now, with no harm to a replay or to a run's own. */
  protected get takesScores(): boolean {
    const { isAtHead, head } = this.timeline;
    return this.isWorking && isAtHead && head.device.memory.isHandedOver && !head.device.isScoring;
  }

  override update(wallMs: number): void {
    if (!this.paused && this.timeline.isAtHead) this.#work();
    super.update(wallMs, this.#grip.isTimed ? 1 : Infinity);
    if (this.#grip.elapse(wallMs) && this.timeline.isAtHead) this.#work(finishLongPress);
  }

  override pauseGame(): void {
    if (this.paused || !this.isWorking || !this.timeline.isAtHead) return;
    if (this.timeline.head.device.isInGame) this.paused = this.#awaitsPlayer = true;
  }

  override obey(command: Command): void {
    if (this.#awaitsPlayer && this.#isSpentOnResuming(command)) return;
    switch (command.type) {
      case 'stick':
        return this.#hold({ stick: snap(command.x, command.y) });
      case 'button':
        return this.#hold({ pressed: command.pressed });
      case 'tap':
        if (command.control === 'power-cycle') return this.#powerOn();
        return this.#work((run) => tap(run, command.control));
      case 'point':
        return this.#work((run) => {
          for (const control of tapsAt(run.device.actor, command.x, command.y)) tap(run, control);
        });
      case 'power':
        if (!command.on) this.powered = false;
        else if (!this.powered) this.#powerOn();
        return;
      case 'matrix':
        return this.#fitMatrix(command.kind);
      case 'level':
        return this.#readLevel(command.fileName, command.base64);
      case 'scenario':
        return this.#open(command.text);
      case 'removeLevel':
        this.#levels = this.#levels.without(command.name);
        return this.restart();
      case 'step':
      case 'fireTimer':
        this.#letGo();
        return super.obey(command);
      default:
        return super.obey(command);
    }
  }

  /** Plays the run again with changed files. Throws a UserError if the page's levels do not fit. */
  reload(setup: ConfiguredSetup): void {
    this.#levels.over(setup);
    this.#loaded = setup;
    if (this.timeline.isUnrecorded) this.restart();
    else this.#replay();
  }

  /** Boots again, into this level. Throws a UserError if the console cannot take it. */
  playLevel({ name, plan, warnings }: Level, fileName: string): void {
    if (!takesLevels(this.#loaded)) throw new UserError(levelsUnused());
    const levels = this.#levels.with(fileName, plan);
    chooseLastLevel(levels.over(this.#loaded), this.#options.memory);
    this.#levels = levels;
    this.paused = false;
    this.restart();
    this.act(startGame);
    this.tell('info', `Playing ${quote(name)} in ${levelTaker().format.title}.`);
    for (const warning of warnings) this.tell('warning', warning);
  }

  protected restart(): void {
    const { seed = randomSeed(), memory } = this.#options;
    this.#opened = undefined;
    this.#origin = this.#ownOrigin(seed, memory.copy());
    this.begin(this.#simulationOf(this.#origin));
    // What the boot wrote is the user's too.
    const standIn = this.timeline.head.device.memory;
    memory.become(standIn);
    standIn.handOverTo(memory);
  }

  /** A push resumes and steers too. A press only resumes, since it could leave the game. */
  #isSpentOnResuming(command: Command): boolean {
    const { type } = command;
    const isRelease =
      (type === 'button' && !command.pressed) ||
      (type === 'stick' && snap(command.x, command.y) === 'centre');
    if (isRelease) return false;
    this.#awaitsPlayer = false;
    if (['stick', 'button', 'point', 'power'].includes(type)) this.paused = false;
    return type === 'button';
  }

  #open(text: string): void {
    if (!this.#options.consoleFor) throw new UserError('This simulator takes no scenarios.');
    const steps = parseScenario(text);
    const start = { seed: this.#origin.seed, ...startOf(steps) };
    const origin = this.#originOf(start);
    this.beginWith(this.#simulationOf(origin), steps);
    [this.#origin, this.#opened] = [origin, start];
  }

  /** A scenario knows nothing of the page's levels, or of the user's save. */
  #originOf(start: Start): Required<ConsoleStart> {
    const { setup, memory } = this.#options.consoleFor!(start, this.#loaded);
    return { setup: this.#fitted(setup), seed: start.seed!, memory };
  }

  #fitted(setup: ConfiguredSetup): ConfiguredSetup {
    return { ...setup, matrix: this.#matrix ?? setup.matrix };
  }

  #ownOrigin(seed: number, memory: FlashMemory): Required<ConsoleStart> {
    return { setup: this.#fitted(this.#levels.over(this.#loaded)), seed, memory };
  }

  #simulationOf(origin: Required<ConsoleStart>): Simulation<ConsoleHarness> {
    return consoleSimulation(origin, this.#options.startedWith, this.#options.isChecked);
  }

  /** The new run gets the user's save only if it has come to just the same bytes. */
  #replay(): void {
    const { seed, memory } = this.#origin;
    this.#origin = this.#opened ? this.#originOf(this.#opened) : this.#ownOrigin(seed, memory);
    this.replayOn(this.#simulationOf(this.#origin));
    if (!this.timeline.branches && !this.#opened)
      this.timeline.head.device.memory.handOverTo(this.#options.memory);
  }

  #readLevel(fileName: string, base64: string): void {
    const { readLevel } = this.#options;
    if (!readLevel) throw new UserError('This simulator takes no level files.');
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    this.playLevel(readLevel(bytes, fileName, this.#loaded.gameSettings), fileName);
  }

  #powerOn(): void {
    if (this.timeline.isUnrecorded) this.restart();
    this.powered = true;
    // What is held while the power is off is held at boot.
    const { stick, pressed } = this.#grip;
    this.act((run) => {
      if (run.device.stick !== stick) run.input(inputFor(stick));
      if (run.device.isPressed !== pressed)
        run.input(inputFor(pressed ? 'button down' : 'button up'));
      run.input('power-cycle');
    });
  }

  #fitMatrix(matrix: MatrixKind): void {
    if (matrix === this.setup.matrix) return;
    if (this.timeline.isUnrecorded) return this.tell('info', UNRECORDED);
    this.#matrix = matrix;
    this.#replay();
  }

  /** Puts the joystick in the player's hand, in place of the input log's, and then does `work`. */
  #work(work?: (run: ConsoleRun) => void): void {
    if (!this.isWorking) return;
    this.act((run) => {
      this.#matchGrip(run);
      work?.(run);
    });
  }

  #matchGrip(run: ConsoleRun): void {
    moveStick(run, this.#grip.stick);
    moveButton(run, this.#grip.pressed);
  }

  #hold(change: Partial<Grip>): void {
    const grip = this.#grip;
    const before = { stick: grip.stick, pressed: grip.pressed };
    if (!grip.change(change)) return;
    // Letting go must not cost a recorded future, or the moment of a breakpoint. It is made up later.
    const isRelease = change.stick === 'centre' || change.pressed === false;
    if (!this.isWorking || (isRelease && !this.timeline.isAtHead)) return;
    this.act((run) => {
      moveStick(run, before.stick);
      moveButton(run, before.pressed);
      this.#matchGrip(run);
    });
  }

  /** Makes up a release that was put off, before a step goes beyond the history. */
  #letGo(): void {
    const { head, moment, history, isPast } = this.timeline;
    const isOwed =
      head.device.stick !== this.#grip.stick || head.device.isPressed !== this.#grip.pressed;
    if (isOwed && this.isWorking && !isPast && moment.steps === history.last.steps)
      this.#matchGrip(head);
  }
}
