import { transformSync } from '@swc/core';
import { buildSync } from 'esbuild';
import { DEFAULT_PINS } from '../../../../../drivers/espruino/wiring.ts';
import type { Wiring } from '../../../../../targets/pico/board/virtual/circuit.ts';
import type { StorageFile } from '../../../../../targets/pico/build/storage.ts';
import { tokenise } from '../../../../../tools/compiler/espruino/tokens.ts';

export const WIRING: Wiring = {
  pins: DEFAULT_PINS,
  matrix: 'max7219',
  orientation: { quarterTurns: 0, mirrored: false, zigzag: false },
  axes: { swapped: false, invertX: false, invertY: false },
};

export const filesOf = (code: string): StorageFile[] => [
  { name: '.bootcde', bytes: tokenise(code) },
];

/** A demo, bundled without the chart compiler and lowered for Espruino. */
function buildDemo(entry: string, wiring: Wiring): StorageFile[] {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'cjs',
    external: ['Flash', 'Storage', 'neopixel'],
    define: { WIRING: JSON.stringify(wiring) },
  });
  return filesOf(transformSync(outputFiles[0].text, { jsc: { target: 'es5', loose: true } }).code);
}

export const buildAdapterDemo = (wiring = WIRING): StorageFile[] =>
  buildDemo('test/targets/pico/board/virtual/adapter-demo.ts', wiring);

export const buildRgbDemo = (wiring: Wiring): StorageFile[] =>
  buildDemo('test/targets/pico/board/virtual/rgb-demo.ts', wiring);

/** The RGB matrix in one of its 16 mountings. */
export const rgbWiring = (mounting = 0): Wiring => ({
  ...WIRING,
  matrix: 'ws2812',
  orientation: { quarterTurns: mounting % 4, mirrored: !!(mounting & 4), zigzag: !!(mounting & 8) },
});
