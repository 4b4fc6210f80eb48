declare namespace Espruino {
  interface Utilities {
    /** In per cent. */
    getBattery(): number;
    setComparator(pin?: Pin, level?: number): void;
  }

  interface Vector {
    x: number;
    y: number;
    z: number;
  }
}
