import { BANGLEJS2 } from './banglejs2.ts';
import type { Board, BoardName } from './board.ts';
import { ESP32 } from './esp32.ts';
import { PICO } from './pico.ts';
import { PIXLJS } from './pixljs.ts';
import { PUCKJS } from './puckjs.ts';

export const BOARDS: Readonly<Record<BoardName, Board>> = {
  pico: PICO,
  banglejs2: BANGLEJS2,
  puckjs: PUCKJS,
  pixljs: PIXLJS,
  esp32: ESP32,
};

export const BOARD_NAMES = Object.keys(BOARDS) as BoardName[];

export const boardNamed = (name: BoardName = 'pico'): Board => BOARDS[name];
