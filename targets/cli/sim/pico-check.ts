// Runs on another thread: says what the Pico build would refuse, if anything.
import { checkModule } from '../../../tools/compiler/module.ts';
import { examine } from '../../node/program/evaluate.ts';
import { machineIn } from '../../node/program/machine.ts';
import type { Program } from '../../node/program/program.ts';
import type { Subject } from '../../node/server/index.ts';
import { checkPico } from '../../pico/build/index.ts';

function checkMachine(program: Program): Promise<void> {
  const [exports, machine] = [examine(program), machineIn(program)];
  return checkModule(
    program.path,
    Object.keys(exports).find((name) => exports[name] === machine),
  );
}

export default async function check(subject: Subject): Promise<string | undefined> {
  try {
    await ('setup' in subject ? checkPico(subject.setup) : checkMachine(subject.program));
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
