// Runs some of Espruino's JavaScript as a machine: its context is `seen`, and an event's type is run as code.
import { PICO } from '../../../../../targets/boards/pico.ts';
import { readParts } from '../../../../../targets/node/circuit/read-parts.ts';
import { FirmwareMachine } from '../../../../../targets/pico/board/firmware/machine-device.ts';

const MODULE = `exports.createActor=()=>
  ({on(_,listener){global.emit=listener},subscribe(){},send(e){eval(e.type)},getSnapshot:()=>({context:seen})})`;

export function withScript(options, code, parts, play) {
  const files = Object.entries({
    script: MODULE,
    '.bootcde': `var seen={},actor=require("script").createActor();${code}`,
  }).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const device = new FirmwareMachine({
    ...options,
    files,
    seed: 1,
    parts: readParts(parts, PICO, 'script'),
    onError(report) {
      throw new Error(report);
    },
  });
  try {
    device.powerOn();
    play(device);
  } finally {
    device.close();
  }
}
