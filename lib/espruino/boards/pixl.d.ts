declare const Pixl: {
  getBatteryPercentage(): number;
  /** From 0 to 1. */
  setContrast(contrast: number): void;
  setLCDPower(isOn: Espruino.Flag): void;
  lcdw(command: number): void;
  menu(menu?: Espruino.Menu): any;
};
