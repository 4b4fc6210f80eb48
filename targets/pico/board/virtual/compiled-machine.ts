// The module that `statecade compile` writes, run on V8 with simulated time, randomness and pins.
import type { AnyActor, AnyEventObject, AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import { asBytes, fromBytes } from '../../../../tools/compiler/espruino/bytes.ts';
import type { MachineFrame } from '../../../node/machine-frame.ts';
import { MockMachine, type Fittings } from '../../../node/mock-machine.ts';
import type { Start } from '../../../node/parts/part.ts';
import type { Rules } from '../../../node/rule-type.ts';
import { RuleChecker } from '../../../node/rules.ts';
import type { StorageFile } from '../../build/storage.ts';

type Module = (exports: { createActor?: (options: object) => AnyActor }) => void;

const modules = new WeakMap<StorageFile, Module>();

function moduleOf(file: StorageFile): Module {
  if (!modules.has(file)) {
    const code = Buffer.from(file.bytes).toString('latin1');
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is the point
    modules.set(file, new Function('exports', `${code}\n//# sourceURL=${file.name}`) as Module);
  }
  return modules.get(file)!;
}

const recoded = <T>(data: T, recode: (text: string) => string): T =>
  data === undefined ? data : (JSON.parse(recode(JSON.stringify(data))) as T);

export class CompiledMachine extends MockMachine {
  constructor(
    private readonly file: StorageFile,
    start: Start & Fittings,
    /** The source's rules, and its machine, which gives a snapshot the methods that the build leaves out. */
    private readonly source?: { machine: AnyStateMachine; rules: Rules },
  ) {
    super(start);
  }

  protected createActor(input: unknown, onError: (error: unknown) => void): AnyActor {
    const exports: Parameters<Module>[0] = {};
    moduleOf(this.file)(exports);
    const actor = exports.createActor!({ input: recoded(input, asBytes) });
    actor.subscribe({ error: onError });
    this.listenTo(actor);
    this.rules = this.source && new RuleChecker(this.source.rules, this.clock);
    return actor;
  }

  protected override snapshotForRules(): AnyMachineSnapshot {
    const {
      value,
      context = {},
      status,
      output,
    } = this.actor.getSnapshot() as Record<string, unknown>;
    const state = { value: recoded(value, fromBytes), context, status, output };
    return this.source!.machine.resolveState(state as never) as AnyMachineSnapshot;
  }

  override send(event: AnyEventObject): void {
    super.send(recoded(event, asBytes));
  }

  override frame(): MachineFrame {
    return recoded(super.frame(), fromBytes);
  }

  override takeEmitted(): unknown[] {
    return recoded(super.takeEmitted(), fromBytes);
  }
}
