import { transformSync } from '@swc/core';
import { buildSync } from 'esbuild';
import { DEFAULT_PINS } from '../../drivers/espruino/wiring.ts';
import type { Wiring } from '../../targets/node/board/circuit.ts';
import type { StorageFile } from '../../targets/pico/build/storage.ts';
import { tokenise } from '../../targets/pico/build/tokens.ts';

export const WIRING: Wiring = {
  pins: DEFAULT_PINS,
  orientation: { quarterTurns: 0, mirrored: false },
  axes: { swapped: false, invertX: false, invertY: false },
};

export const filesOf = (code: string): StorageFile[] => [
  { name: '.bootcde', bytes: tokenise(code) },
];

/** adapter-demo.ts, bundled without the chart compiler and lowered for Espruino. */
export function buildAdapterDemo(wiring = WIRING): StorageFile[] {
  const { outputFiles } = buildSync({
    entryPoints: ['test/board/adapter-demo.ts'],
    bundle: true,
    write: false,
    format: 'cjs',
    external: ['Flash', 'Storage'],
    define: { WIRING: JSON.stringify(wiring) },
  });
  return filesOf(transformSync(outputFiles[0].text, { jsc: { target: 'es5', loose: true } }).code);
}
