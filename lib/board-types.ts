import { abilitiesOf, pinNamesOf, serialPortsOf, type Board } from '../targets/boards/board.ts';

/** For each global or module that has types of its own, its file in lib/espruino/boards/. */
const FILES: Record<string, string> = {
  NRF: 'nrf',
  Puck: 'puck',
  Pixl: 'pixl',
  Bangle: 'bangle',
  ESP32: 'esp32',
  Wifi: 'wifi',
  getBattery: 'battery',
  showMenu: 'menus',
};

/** The other globals that are declared here. */
const TYPES: Record<string, string> = {
  g: 'Graphics',
  ...Object.fromEntries(['LED', 'LED1', 'LED2'].map((name) => [name, 'Espruino.DrawnLed'])),
  ...{ Bluetooth: 'Serial', Telnet: 'Serial', SWDCON: 'Serial' },
  ...{ WIDGETS: 'Record<string, any>', AES: 'any', Unistroke: 'any' },
};
const PARAMETERS: Record<string, string> = { save: '', setDeepSleep: 'isAllowed: Espruino.Flag' };

/** The declarations of one board's pins, buses and other globals. */
export function typesOf(board: Board): string {
  // The board's data does not say what all of its inner pins can do.
  const pinType = (name: string): string =>
    name in board.pads && !abilitiesOf(board, name).adc ? 'Espruino.DigitalPin' : 'Pin';
  const busType = (name: string): string =>
    serialPortsOf(board).includes(name) ? 'Serial' : name.replace(/\d+$/, '');
  const globals = Object.keys(board.globals);
  const files = [...globals, ...board.modules, ...(board.additions?.E ?? [])].flatMap(
    (name) => FILES[name] ?? [],
  );
  // A board has only some of the members that its NRF's type lists.
  const members = board.globals.NRF?.map((name) => `\n  | '${name}'`).join('');
  return [
    `// The globals of the Espruino ${board.name}. Made from targets/boards by \`npm run generate\`.`,
    '/// <reference path="./espruino/index.d.ts" />',
    ...files.map((name) => `/// <reference path="./espruino/boards/${name}.d.ts" />`),
    '',
    ...pinNamesOf(board).map((name) => `declare const ${name}: ${pinType(name)};`),
    '',
    ...Object.keys(board.buses).map((name) => `declare const ${name}: ${busType(name)};`),
    '',
    ...globals.flatMap((name) => (TYPES[name] ? `declare const ${name}: ${TYPES[name]};` : [])),
    ...globals.flatMap((name) =>
      name in PARAMETERS ? `declare function ${name}(${PARAMETERS[name]}): void;` : [],
    ),
    ...(members ? [`declare const NRF: Espruino.NrfWith<${members}\n>;`] : []),
    '',
  ].join('\n');
}
