/** Pin names as printed on the Pico, such as `B15`. */
export interface Pins {
  joystickX: string;
  joystickY: string;
  joystickButton: string;
  lcdE: string;
  lcdRs: string;
  lcdD4: string;
  lcdD5: string;
  lcdD6: string;
  lcdD7: string;
  lcdContrast: string;
  lcdBacklight: string;
  matrixClk: string;
  matrixDin: string;
  matrixLoad: string;
  buzzer: string;
}

/** The headers have 14 pins for these 15 jobs, so the LCD's RS and the matrix's LOAD share one. */
export const DEFAULT_PINS: Pins = {
  joystickX: 'A5',
  joystickY: 'A6',
  joystickButton: 'B3',
  lcdE: 'A7',
  lcdRs: 'B14',
  lcdD4: 'B4',
  lcdD5: 'B5',
  lcdD6: 'B6',
  lcdD7: 'B7',
  lcdContrast: 'B1',
  lcdBacklight: 'B10',
  matrixClk: 'B13',
  matrixDin: 'B15',
  matrixLoad: 'B14',
  buzzer: 'A8',
};

/** The single-colour module, or the RGB one, which uses only `matrixDin`. */
export type MatrixKind = 'max7219' | 'ws2812';

/** What the picture needs in order to stand upright on the module. */
export interface Orientation {
  /** Clockwise, 0 to 3. */
  quarterTurns: number;
  mirrored: boolean;
  /** Every second row of a WS2812 panel runs backwards. A MAX7219 ignores this. */
  zigzag: boolean;
}

export interface StickAxes {
  swapped: boolean;
  invertX: boolean;
  invertY: boolean;
}
