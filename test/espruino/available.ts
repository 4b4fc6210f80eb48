import { linuxInterpreter, qemuInterpreter, type Interpreter } from './interpreter.ts';

const KINDS = [
  { title: 'the Linux interpreter', variable: 'ESPRUINO_BIN', create: linuxInterpreter },
  { title: 'the firmware under QEMU', variable: 'ESPRUINO_FIRMWARE', create: qemuInterpreter },
];

/** Declares the tests once for each real interpreter, and says which are not here. */
export function onEachInterpreter(what: string, tests: (interpreter: Interpreter) => void): void {
  for (const { title, variable, create } of KINDS) {
    const path = process.env[variable];
    // Jest counts skipped tests without naming them, and wraps console.log in a stack trace.
    if (!path) process.stderr.write(`Skipped ${what} on ${title}: ${variable} is not set.\n`);
    (path ? describe : describe.skip)(`${what} on ${title}`, () => tests(create(path ?? '')));
  }
}
