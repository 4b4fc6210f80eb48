// The WS2812 adapter's two calls, without the rest of the console.
import { fileURLToPath } from 'node:url';
import type { ChipOptions } from '../targets/pico/board/firmware/board.ts';
import { bundle } from '../tools/compiler/bundle.ts';
import { charts, espruino } from '../tools/compiler/plugins.ts';
import { typescript } from '../tools/compiler/typescript.ts';
import type { Setup } from '../targets/node/setup.ts';
import { printCost } from './print.ts';
import { meanOf, repeated, runProgram } from './program.ts';

const ADAPTER = fileURLToPath(new URL('../drivers/espruino/ws2812.ts', import.meta.url));
const CALLS = 10;

export async function benchRgbMatrix(chip: ChipOptions, setup: Setup): Promise<void> {
  const plugins = [typescript(), charts(), espruino({ module: true })];
  const { code } = await bundle({ input: ADAPTER, plugins }, false);

  console.log(`\nInstructions in the RGB matrix's adapter, the mean of ${CALLS}`);
  for (const zigzag of [false, true]) {
    const wiring: Setup = {
      ...setup,
      matrix: 'ws2812',
      orientation: { ...setup.orientation, zigzag },
    };
    const args = [wiring.pins, wiring.orientation].map((value) => JSON.stringify(value));
    // The serial console would take two of the LCD's pins.
    const start = `USB.setConsole(true); var matrix = require('subject').createWs2812(${args.join()});`;
    for (const call of ['show()', 'setBrightness(1)']) {
      const readings = runProgram(
        { ...chip, wiring },
        code,
        start + repeated(CALLS, `matrix.${call}`),
      );
      printCost(`${call}, ${zigzag ? 'zigzag' : 'straight rows'}`, meanOf(CALLS, readings));
    }
  }
}
