declare namespace Espruino {
  /** In the sensor's own counts, of which 8,192 are 1 g. */
  interface Motion {
    acc: Vector;
    gyro: Vector;
  }

  interface Puck extends Emitter<{ mag: [field: Vector]; accel: [motion: Motion] }> {
    /** From 0 to 1. */
    light(): number;
    /** In °C. */
    getTemperature(): number;
    getBatteryPercentage(): number;
    capSense(tx?: Pin, rx?: Pin): number;
    /** Times in ms, on and off by turns. */
    IR(times: ArrayLike<number>, cathode?: Pin, anode?: Pin): void;
    selfTest(): boolean;

    mag(): Vector;
    magOn(hertz?: number): void;
    magOff(): void;
    magTemp(): number;
    magRd(register: number): number;
    magWr(register: number, byte: number): void;

    accel(): Motion;
    accelOn(hertz?: number): void;
    accelOff(): void;
    accelRd(register: number, count?: number): any;
    accelWr(register: number, byte: number): void;
  }
}

declare const Puck: Espruino.Puck;
