import { describeUnless, onFirmware } from '../../../support/firmware.ts';
import { emulator, onWatchEmulator } from '../../banglejs2/emulator.ts';
import {
  firmwareInterpreter,
  linuxInterpreter,
  watchInterpreter,
  type Interpreter,
} from './interpreter.ts';

/** Declares tests of programs that touch no pins once for each real interpreter. */
export function onEachInterpreter(what: string, tests: (interpreter: Interpreter) => void): void {
  const binary = process.env.ESPRUINO_BIN ?? '';
  describeUnless(
    binary ? undefined : 'ESPRUINO_BIN is not set',
    `${what} on the Linux interpreter`,
    () => tests(linuxInterpreter(binary)),
  );
  onFirmware(what, (image) => tests(firmwareInterpreter(image)));
  onWatchEmulator(what, () => tests(watchInterpreter(emulator)));
}
