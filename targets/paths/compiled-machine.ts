// The module that `statecade compile` writes, run on V8 with simulated time, chance and pins.
import type { AnyActor, AnyEventObject } from 'xstate';
import { createRandom, fractionFrom } from '../../drivers/chance.ts';
import { bundleModule } from '../../tools/compiler/module.ts';
import { VirtualClock } from '../../tools/debugger/clock.ts';
import { World } from '../../tools/debugger/world.ts';
import { Pins } from '../node/pins.ts';
import { examine } from '../node/program/evaluate.ts';
import { machineIn } from '../node/program/machine.ts';
import type { Program } from '../node/program/program.ts';
import { machineFrame, plain, type MachineFrame } from '../node/scenario/machine-frame.ts';
import type { MachineTarget } from '../node/scenario/machine-perform.ts';
import { randomSeed } from '../node/seed.ts';

export type Module = (exports: { createActor?: (options: object) => AnyActor }) => void;

/** Throws what the build refuses. */
export async function buildModule(program: Program): Promise<Module> {
  const exports = examine(program);
  const machine = machineIn(program);
  const exportName = ['default', ...Object.keys(exports)].find((name) => exports[name] === machine);
  const { code } = await bundleModule(program.path, { withMap: false, exportName });
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is the point
  return new Function('exports', code) as Module;
}

const recoded = <T>(data: T, pattern: RegExp, recode: (text: string) => string): T =>
  data === undefined ? data : (JSON.parse(JSON.stringify(data).replace(pattern, recode)) as T);

/** On a board, a character above 255 is its bytes in UTF-8. */
const toBytes = <T>(data: T): T =>
  recoded(data, /[^\0-\xff]+/g, (text) => Buffer.from(text).toString('latin1'));

const fromBytes = <T>(data: T): T =>
  recoded(
    data,
    /[\xc4-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g,
    (text) => Buffer.from(text, 'latin1').toString(),
  );

interface Boot {
  world: World;
  actor?: AnyActor;
  failure?: { error: unknown };
}

export class CompiledMachine implements MachineTarget {
  readonly #clock = new VirtualClock();
  readonly #pins = new Pins(this.#clock);
  readonly #emitted: unknown[] = [];
  #boot!: Boot;

  constructor(private readonly options: { module: Module; seed?: number; input?: unknown }) {}

  powerOn(): void {
    const { module, seed = randomSeed(), input } = this.options;
    this.#clock.clearAll();
    this.#pins.reset();
    const random = createRandom(seed);
    const world = new World(this.#clock, () => fractionFrom(random), this.#pins.globals);
    const boot: Boot = (this.#boot = { world });
    this.#run(() => {
      const exports: Parameters<Module>[0] = {};
      module(exports);
      const actor = (boot.actor = exports.createActor!({ input: toBytes(input) }));
      actor.subscribe({ error: (error) => (boot.failure = { error }) });
      actor.on('*', (event) => this.#emitted.push(plain(event)));
      actor.start();
    });
  }

  send(event: AnyEventObject): void {
    this.#run(() => this.#boot.actor!.send(toBytes(event)));
  }

  setPin(name: string, value: number): void {
    this.#run(() => this.#pins.set(name, value));
  }

  advance(ms: number): void {
    this.#run(() => this.#clock.advance(ms));
  }

  frame(): MachineFrame {
    return fromBytes(
      machineFrame(this.#clock.now(), this.#boot.actor!.getSnapshot(), this.#pins.read()),
    );
  }

  takeEmitted(): unknown[] {
    return fromBytes(this.#emitted.splice(0));
  }

  #run(work: () => void): void {
    this.#boot.world.run(work);
    if (this.#boot.failure) throw this.#boot.failure.error;
  }
}
