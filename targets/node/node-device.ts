// The console under real XState. It boots in the order of targets/pico/device/main.ts, so that
// timers which fall due together run in the same order on both targets.
import type { AnyMachineSnapshot, AnyStateMachine, InspectionEvent } from 'xstate';
import { createBuzzer } from '../../drivers/buzzer.ts';
import type { InputEvent } from '../../drivers/events.ts';
import { connect, type Hardware } from '../../drivers/hardware.ts';
import { watchJoystick, whatIsHeld } from '../../drivers/joystick.ts';
import { withOwnKeys } from '../../drivers/save/own-keys.ts';
import { createStore } from '../../drivers/save/store.ts';
import { insert, type Cartridge } from '../../machines/cartridge.ts';
import { createConsole, type Boot as BootInput } from '../../machines/console.ts';
import { cartridgeOf, rulesOf, type Setup } from './setup.ts';
import { captureActors } from '../../tools/debugger/summary.ts';
import { ActorFaults, type ActorFault } from './actor-faults.ts';
import { FAULT, type ConsoleDevice, type Display, type Frame } from './device.ts';
import { saveFlashOf, type FlashMemory } from './flash-memory.ts';
import { GameChecker } from './game-checker.ts';
import { MockDevice } from './mock-device.ts';
import { MockJoystick } from './mocks/joystick.ts';
import { MockLcd } from './mocks/lcd.ts';
import { MockMatrix } from './mocks/matrix.ts';
import { MockRgbMatrix } from './mocks/rgb-matrix.ts';
import { MockTouch } from './mocks/touch.ts';
import { evaluate, type Exports } from './program/evaluate.ts';
import type { Program } from './program/program.ts';
import type { Rgb } from './rgb.ts';
import { createRoot } from './root-actor.ts';
import { RuleChecker } from './rules.ts';

export interface NodeDeviceOptions {
  setup: Setup;
  /** Used again at every boot. Without it, each boot draws its own. */
  seed?: number;
  memory: FlashMemory;
  inspect?: (event: InspectionEvent) => void;
  /** A broken rule, a bad score, or NaN or undefined on the LCD ends the run. It is not for players. */
  isChecked?: boolean;
}

/** The parts, as one boot has left them. */
interface Boot {
  lcd: MockLcd;
  matrix: MockMatrix;
  tone: number;
  hardware?: Hardware;
  checker?: GameChecker;
}

const blankBoot = ({ matrix }: Setup): Boot => ({
  lcd: new MockLcd(),
  matrix: matrix === 'ws2812' ? new MockRgbMatrix() : new MockMatrix(),
  tone: 0,
});

export class NodeDevice extends MockDevice implements ConsoleDevice {
  readonly memory: FlashMemory;
  override readonly faults = new ActorFaults(() => this.#machine!);
  readonly #joystick = new MockJoystick(this.clock.now);
  readonly #touch?: MockTouch;
  readonly #options: NodeDeviceOptions;
  #cartridge: Cartridge;
  #machine?: AnyStateMachine;
  #boot: Boot;

  constructor(options: NodeDeviceOptions) {
    super();
    this.memory = options.memory;
    this.#options = options;
    if (options.setup.hasTouch) this.#touch = new MockTouch(this.clock);
    this.#boot = blankBoot(options.setup);
    this.#cartridge = cartridgeOf(options.setup);
  }

  /** The colour of each LED, row by row. */
  get leds(): Uint8Array {
    return this.#boot.matrix.leds;
  }

  powerOn(): void {
    const { clock } = this;
    const { setup, seed, memory } = this.#options;
    const boot = (this.#boot = blankBoot(setup));
    const random = this.reset({ getTime: () => clock.now() / 1000 }, seed);
    const store = createStore(saveFlashOf(memory));
    boot.hardware = {
      lcd: boot.lcd,
      matrix: boot.matrix,
      buzzer: createBuzzer((hertz) => (boot.tone = hertz), clock),
      store: setup.ownKeys ? withOwnKeys(store, setup.ownKeys) : store,
      random,
      now: clock.now,
    };

    const loaded = new Map<Program, Exports>();
    if (setup.programs) {
      const load = (program: Program): Exports =>
        loaded.set(program, evaluate(program)).get(program)!;
      this.#cartridge = this.run(() => cartridgeOf(setup, load));
      this.#machine = undefined;
    }
    this.#machine ??= createConsole(this.#cartridge.games);
    this.#start(whatIsHeld(this.#joystick));
    if (this.#options.isChecked) boot.checker = this.#checkerFor(loaded);
  }

  /** With this boot's own rules, since they may look at their file's variables. */
  #checkerFor(loaded: Map<Program, Exports>): GameChecker {
    const { setup } = this.#options;
    return new GameChecker(this.#boot, (game) => {
      const id = setup.games[this.#cartridge.games.indexOf(game)];
      const rules = rulesOf(setup, id, (program) => loaded.get(program)!);
      return rules && new RuleChecker(rules, this.clock, this.onRule);
    });
  }

  /** The Pico's recovery. A real error on Node is thrown instead, so that tests and people see it. */
  fault(): void {
    this.#boot.hardware?.buzzer.stop();
    this.clock.clearAll();
    this.#start({ buttonHeld: false, stickHeld: false, fault: String(FAULT) });
  }

  #start(input: BootInput): void {
    const boot = this.#boot;
    // XState reports each event and action before it happens, to whichever actor and from whomever.
    const inspect = (event: InspectionEvent): void => {
      this.#plugIn(boot);
      this.faults.hear(event);
      this.#options.inspect?.(event);
    };
    this.faults.forgetActors();
    this.start((sandbox, onError) => {
      const actor = createRoot(sandbox, this.#machine!, { input, inspect, onError });
      const send = (event: InputEvent): unknown => this.hasFailed || actor.send(event);
      if (this.#touch) this.#touch.watch(send);
      else watchJoystick(this.#joystick, this.clock, send);
      return actor;
    });
  }

  inject(fault: ActorFault, actor: string, count: number): void {
    this.run(() => this.faults.inject(fault, actor, count));
  }

  resolve(actor: string, value: unknown): void {
    this.run(() => this.faults.settle(actor, { hasFailed: false, value }));
  }

  reject(actor: string, value: unknown): void {
    this.run(() => this.faults.settle(actor, { hasFailed: true, value }));
  }

  setStick(x: number, y: number): void {
    if (this.#touch) this.run(() => this.#touch!.setStick(x, y));
    else this.#joystick.setStick(x, y);
  }

  setButton(pressed: boolean): void {
    this.run(() => (this.#touch ?? this.#joystick).setButton(pressed));
  }

  override advance(ms: number): void {
    this.run(() => this.clock.advance(ms, this.#boot.checker && (() => this.#check())));
  }

  override run<T>(work: () => T): T {
    this.#plugIn(this.#boot);
    const result = super.run(work);
    if (this.#boot.checker) super.run(() => this.#check());
    return result;
  }

  #check(): void {
    if (!this.hasFailed) this.#boot.checker?.check(this.actor.getSnapshot() as AnyMachineSnapshot);
  }

  /** The machines reach the hardware through module bindings, which all consoles share. */
  #plugIn({ hardware }: Boot): void {
    insert(this.#cartridge);
    if (hardware) connect(hardware);
  }

  /** What a player sees and hears. */
  shown(): Omit<Frame, 'ms' | 'actors'> {
    const { lcd, matrix, tone } = this.#boot;
    return {
      lcd: lcd.read(),
      matrix: matrix.read(),
      tone,
      contrast: lcd.contrast,
      backlight: lcd.backlight,
      brightness: matrix.brightness,
    };
  }

  frame(): Frame {
    const actors = captureActors(this.#boot.hardware && this.actor);
    return {
      ms: this.clock.now(),
      ...this.shown(),
      get actors() {
        return actors();
      },
    };
  }

  display(): Display {
    return { type: 'frame', frame: this.shown(), rgb: this.rgb() };
  }

  rgb(): Rgb[] | undefined {
    return this.#boot.matrix.rgb();
  }
}

export const createNodeDevice = (options: NodeDeviceOptions): NodeDevice => new NodeDevice(options);

/** Boots a console on this flash, so that `work` can use the machines' own code for the save. */
export function withConsole<T>(setup: Setup, memory: FlashMemory, work: () => T): T {
  const device = new NodeDevice({ setup, memory });
  device.powerOn();
  return device.run(work);
}
