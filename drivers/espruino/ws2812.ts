// A chain of 64 WS2812s. Espruino sends it through the pin's SPI, and claims no clock pin for that.
import type { Matrix } from '../hardware.ts';
import { COLOURS, mixColours } from '../palette.ts';
import { createGraphics, createMatrix } from './canvas.ts';
import { pin } from './pins.ts';
import type { Orientation, Pins } from './wiring.ts';

const LEDS = 64;
const CELL_VALUES = 256;

export function createWs2812(pins: Pins, { quarterTurns, mirrored, zigzag }: Orientation): Matrix {
  const neopixel = require('neopixel');
  const din = pin(pins.matrixDin);
  const canvas = createGraphics(8, 8);

  // What is lit, in the order of the chain. It outlives the canvas, for a change of brightness.
  const panel = Graphics.createArrayBuffer(8, 8, 8, { msb: true, zigzag });
  const cells = new Uint8Array(panel.buffer);
  const palette = new Uint24Array(CELL_VALUES);
  const chain = new Uint24Array(LEDS);

  // The mapping takes longer than the 280 µs of silence that must part two frames.
  const send = (): void => {
    E.mapInPlace(cells, chain, palette);
    neopixel.write(din, chain.buffer);
  };

  const show = (): void => {
    panel.drawImage(canvas);
    send();
    canvas.clear();
  };

  const setBrightness = (level: number): void => {
    const colours = new Uint24Array(COLOURS);
    mixColours(colours, level);
    // A copy for each value of a cell's top two bits saves masking them in every frame.
    for (let at = 0; at < CELL_VALUES; at += COLOURS) palette.set(colours, at);
    send();
  };

  // After `load()` or `reset()`, 2v29 takes the pin for still being the SPI's, and sends to nowhere.
  pinMode(din, 'af_output');
  panel.setRotation(quarterTurns, mirrored);
  send();

  return createMatrix(canvas, canvas.setPixel.bind(canvas), show, setBrightness, true);
}
