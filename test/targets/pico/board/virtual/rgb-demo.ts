// Draws one picture on the RGB matrix, and then only raises the brightness, an eighth every 100 ms.
import { createWs2812 } from '../../../../../drivers/espruino/ws2812.ts';
import type { Wiring } from '../../../../../targets/pico/board/virtual/circuit.ts';
import { drawEveryColour } from './rgb-picture.ts';

declare const WIRING: Wiring;

USB.setConsole(true);
const matrix = createWs2812(WIRING.pins, WIRING.orientation);
let eighths = 0;
drawEveryColour(matrix);
setInterval(() => eighths <= 8 && matrix.setBrightness(eighths++ / 8), 100);
