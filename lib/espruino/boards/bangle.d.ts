declare namespace Espruino {
  /** In g. `diff` is the change since the last reading. */
  interface Acceleration extends Vector {
    mag: number;
    diff: number;
  }

  interface Compass extends Vector {
    dx: number;
    dy: number;
    dz: number;
    heading: number;
  }

  interface Fix extends Record<
    'lat' | 'lon' | 'alt' | 'speed' | 'course' | 'satellites' | 'fix' | 'hdop',
    number
  > {
    time?: Date;
  }

  type Pressure = Record<'temperature' | 'pressure' | 'altitude', number>;
  type Health = Record<'movement' | 'steps' | 'bpm' | 'bpmConfidence', number>;
  type Way = -1 | 0 | 1;

  interface BangleEvents {
    touch: [button: number, at: { x: number; y: number; type: number }];
    drag: [finger: Record<'x' | 'y' | 'dx' | 'dy' | 'b', number>];
    swipe: [right: Way, down: Way];
    stroke: [stroke: { xy: Uint8Array; stroke?: string }];
    lock: [isLocked: boolean, reason?: string];
    lcdPower: [isOn: boolean];
    backlight: [isOn: boolean];
    charging: [isCharging: boolean];
    accel: [acceleration: Acceleration];
    tap: [tap: Vector & { dir: string; double: boolean }];
    twist: [];
    faceUp: [isUp: boolean];
    gesture: [samples: Int8Array];
    aiGesture: [name: string | undefined, weights: number[]];
    step: [steps: number];
    health: [health: Health];
    mag: [compass: Compass];
    GPS: [fix: Fix];
    'GPS-raw': [sentence: string, hasLostData: boolean];
    HRM: [heart: { bpm: number; confidence: number }];
    'HRM-raw': [sample: Record<string, number>];
    'HRM-env': [level: number];
    pressure: [air: Pressure];
    midnight: [];
  }

  type UiMode = 'custom' | 'clock' | 'updown' | 'leftright' | 'clockupdown';

  interface Ui {
    mode: UiMode;
    clock?: Flag;
    touch?: (...args: BangleEvents['touch']) => void;
    drag?: (...args: BangleEvents['drag']) => void;
    swipe?: (...args: BangleEvents['swipe']) => void;
    btn?: () => void;
    btnRelease?: () => void;
    back?: () => void;
    remove?: () => void;
    redraw?: () => void;
  }

  type Sensor = 'HRM' | 'GPS' | 'Compass' | 'Barometer';
  type Chip = 'accel' | 'barometer' | 'compass' | 'hrm' | 'touch';

  interface Bangle
    extends
      Emitter<BangleEvents>,
      Record<`set${Sensor}Power`, (isOn: Flag, app?: string) => boolean>,
      Record<`is${Sensor | 'LCD' | 'Backlight'}On` | 'isLocked' | 'isCharging', () => boolean>,
      Record<`set${'Locked' | 'LCDPower' | 'Backlight'}`, (isOn: Flag) => void>,
      Record<`${Chip}Rd`, (register: number, count?: number) => any>,
      Record<`${Chip | 'lcd'}Wr`, (register: number, data: Data) => void>,
      Record<
        `show${'Launcher' | 'Clock' | 'RecoveryMenu' | 'TestScreen' | 'LoadingScreen'}`,
        () => void
      >,
      Record<'loadWidgets' | 'drawWidgets' | 'resetCompass' | 'off' | 'softOff', () => void> {
    /** The strength is from 0 to 1. */
    buzz(ms?: number, strength?: number): Promise<void>;
    beep(ms?: number, hertz?: number): Promise<void>;
    /** The screen, less the widgets. */
    readonly appRect: Record<'x' | 'y' | 'w' | 'h' | 'x2' | 'y2', number>;
    setUI(ui?: UiMode | Ui, callback?: (way?: number) => void): void;
    load(file?: string): void;

    getAccel(): Acceleration;
    getCompass(): Compass | undefined;
    getGPSFix(): Fix | undefined;
    getPressure(): Promise<Pressure>;
    getHealthStatus(range?: 'current' | 'last' | 'day'): Health;
    getStepCount(): number;
    setStepCount(steps: number): void;
    project(place: { lat: number; lon: number }): { x: number; y: number };

    getOptions(): Record<string, any>;
    setOptions(options: Record<string, unknown>): void;
    setPollInterval(ms: number): void;
    /** From 0 to 1. */
    setLCDBrightness(brightness: number): void;
    setLCDTimeout(seconds: number): void;
    setLCDMode(mode?: string): void;
    getLCDMode(): string | undefined;
    setLCDOffset(y: number): void;
    setLCDOverlay(image?: Image, x?: number | object, y?: number, options?: object): void;
    getLogo(): string;
    factoryReset(isWithoutReboot?: boolean): void;
    dbg(): any;
  }

  type Theme = Record<'fg' | 'bg' | 'fg2' | 'bg2' | 'fgH' | 'bgH', number> & { dark: boolean };

  /** A circle on the screen, which stands in for an LED. */
  interface DrawnLed {
    write(value: Flag): void;
    set(): void;
    reset(): void;
    toggle(): void;
  }

  interface Utilities {
    showScroller(options?: object): any;
    getVDDH(): number;
  }
}

interface Graphics {
  readonly theme: Espruino.Theme;
  setTheme(theme: Partial<Record<keyof Espruino.Theme, number | string | boolean>>): this;
  blendColor(from: number | string, to: number | string, share: number): number;
  drawLineAA(...ends: Espruino.Corners): this;
  drawCircleAA(x: number, y: number, radius: number): this;
  drawPolyAA(points: ArrayLike<number>, isClosed?: Espruino.Flag): this;
  fillPolyAA(points: ArrayLike<number>): this;
  drawImages(layers: object[], options?: object): this;
  filter(filter: ArrayLike<number>, options: object): this;
  findFont(text: string, options: object): any;
}

declare const Bangle: Espruino.Bangle;
