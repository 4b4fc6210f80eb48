import { pinNamesOf, serialPortsOf, type Board } from '../targets/boards/board.ts';

/** The declarations of one board's pins and buses. */
export function typesOf(board: Board): string {
  // The board's data does not say what its inner pins can do.
  const pinType = (name: string): string =>
    name in board.pads && !board.pads[name].adc ? 'Espruino.DigitalPin' : 'Pin';
  const busType = (name: string): string =>
    serialPortsOf(board).includes(name) ? 'Serial' : name.replace(/\d+$/, '');
  return [
    `// The globals of the Espruino ${board.name}. Made from targets/boards by \`npm run generate\`.`,
    '/// <reference path="./espruino/index.d.ts" />',
    '',
    ...pinNamesOf(board).map((name) => `declare const ${name}: ${pinType(name)};`),
    '',
    ...Object.keys(board.buses).map((name) => `declare const ${name}: ${busType(name)};`),
    '',
  ].join('\n');
}
