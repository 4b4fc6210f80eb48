// Plays the watch app on the stand-in, and writes some of its screens side by side.
import { writeFileSync } from 'node:fs';
import { WatchConsole } from '../../targets/banglejs2/board/console-device.ts';
import { StandInWatch } from '../../targets/banglejs2/board/stand-in.ts';
import { SCREEN } from '../../targets/banglejs2/board/watch.ts';
import { buildWatch } from '../../targets/banglejs2/build/index.ts';
import { pngOf } from '../../targets/banglejs2/build/png.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { defaultSetup } from '../../targets/node/setup.ts';

/** Each from the menu. */
const SCENES = [
  'wait 100',
  'press, wait 1900, up, wait 320',
  'right, right, press, up, wait 900',
  'left, press, press, wait 700',
];
const GAP = 4;
/** The one colour that the app does not use. */
const CYAN = 6;

const { files } = await buildWatch(defaultSetup());
const width = SCENES.length * (SCREEN + GAP) + GAP;
const picture = new Uint8Array(width * (SCREEN + 2 * GAP)).fill(CYAN);
SCENES.forEach((steps, index) => {
  const device = new WatchConsole((options) => new StandInWatch(options), { files, seed: 1 });
  playScenario(device, `press, press, ${steps}`.replaceAll(', ', '\n'));
  const pixels = device.watch.pixels();
  for (let y = 0; y < SCREEN; y++) {
    const at = (y + GAP) * width + GAP + index * (SCREEN + GAP);
    picture.set(pixels.subarray(y * SCREEN, (y + 1) * SCREEN), at);
  }
});
writeFileSync(new URL('../images/banglejs2.png', import.meta.url), pngOf(picture, width));
console.log('Wrote docs/images/banglejs2.png');
