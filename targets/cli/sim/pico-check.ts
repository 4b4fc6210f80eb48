// Runs on another thread: says what the Pico build would refuse, if anything.
import { checkModule } from '../../../tools/compiler/module.ts';
import { machineExport } from '../../node/program/machine.ts';
import type { Subject } from '../../node/server/index.ts';
import { checkPico } from '../../pico/build/index.ts';

export default async function check(subject: Subject): Promise<string | undefined> {
  try {
    await ('setup' in subject
      ? checkPico(subject.setup)
      : checkModule(subject.program.path, machineExport(subject.program)));
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
