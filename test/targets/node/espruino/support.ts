import { NodeMachine } from '../../../../targets/node/node-machine.ts';
import { bundleProgram } from '../../../../targets/node/program/bundle.ts';
import { folderWith } from '../../../support/project.ts';

export const fileOf = (text, others = {}) =>
  bundleProgram(
    folderWith({ 'device.js': `import { createMachine } from 'xstate';\n${text}`, ...others })(
      'device.js',
    ),
  );

/** A machine that runs `code` as it starts. The code is on line 2. */
export const programOf = (code, rest = '', others = {}) =>
  fileOf(`export default createMachine({ entry() { ${code}\n} });\n${rest}`, others);

export function started(program) {
  const device = new NodeMachine({ program, seed: 1 });
  device.powerOn();
  return device;
}
