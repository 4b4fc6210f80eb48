// The module that `statecade compile` writes, run on V8 with simulated time, randomness and pins.
import type { AnyActor, AnyEventObject } from 'xstate';
import { bundleModule } from '../../tools/compiler/module.ts';
import { ActorDevice } from '../node/actor-device.ts';
import { machineExport } from '../node/program/machine.ts';
import type { Program } from '../node/program/program.ts';
import { machineFrame, plain, type MachineFrame } from '../node/scenario/machine-frame.ts';
import type { MachineTarget } from '../node/scenario/machine-perform.ts';

export type Module = (exports: { createActor?: (options: object) => AnyActor }) => void;

/** Throws what the build refuses. */
export async function buildModule(program: Program): Promise<Module> {
  const exportName = machineExport(program);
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

export class CompiledMachine extends ActorDevice implements MachineTarget {
  readonly #emitted: unknown[] = [];

  constructor({ module, seed, input }: { module: Module; seed?: number; input?: unknown }) {
    super((_, onError) => {
      const exports: Parameters<Module>[0] = {};
      module(exports);
      const actor = exports.createActor!({ input: toBytes(input) });
      actor.subscribe({ error: onError });
      actor.on('*', (event) => this.#emitted.push(plain(event)));
      return actor;
    }, seed);
  }

  override send(event: AnyEventObject): void {
    super.send(toBytes(event));
  }

  frame(): MachineFrame {
    return fromBytes(machineFrame(this.clock.now(), this.actor.getSnapshot(), this.pins.read()));
  }

  takeEmitted(): unknown[] {
    return fromBytes(this.#emitted.splice(0));
  }
}
