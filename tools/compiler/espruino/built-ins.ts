// What Espruino 2v29 has on the Pico: https://www.espruino.com/Reference
import { words } from '../../text/words.ts';

const setOf = (list: string): ReadonlySet<string> => new Set(words(list));

export const TYPED_ARRAYS = setOf(`
  Uint8Array Uint8ClampedArray Int8Array Uint16Array Int16Array Uint24Array Uint32Array Int32Array
  Float32Array Float64Array`);

export const ERRORS = setOf('Error TypeError SyntaxError ReferenceError');

/** Global functions, which work just as well under another name. */
export const FUNCTIONS = setOf(`
  parseInt parseFloat isFinite isNaN btoa atob encodeURIComponent decodeURIComponent print
  getTime setTime getSerial setInterval setTimeout clearInterval clearTimeout changeInterval
  peek8 poke8 peek16 poke16 peek32 poke32 analogRead analogWrite digitalPulse digitalWrite
  digitalRead pinMode getPinMode shiftOut setWatch clearWatch setDeepSleep reset load`);

/** Global objects and classes, with their static members. */
export const STATICS: ReadonlyMap<string, ReadonlySet<string>> = new Map(
  Object.entries({
    ...Object.fromEntries([...TYPED_ARRAYS].map((name) => [name, ''])),
    Array: 'isArray',
    ArrayBuffer: '',
    Boolean: '',
    DataView: '',
    Date: 'now parse',
    E: `getTemperature getAnalogVRef nativeCall clip sum variance convolve FFT enableWatchdog
      kickWatchdog getErrorFlags getFlags setFlags toArrayBuffer toString toFlatString toUint8Array
      toJS memoryArea setClock getClock setConsole getConsole reverseByte defrag getSizeOf
      getAddressOf mapInPlace lookupNoCase srand hwRand CRC32 HSBtoRGB reboot on`,
    Error: '',
    Graphics: 'createArrayBuffer createCallback createImage',
    JSON: 'stringify parse',
    Math: `E PI LN2 LN10 LOG2E LOG10E SQRT2 SQRT1_2 abs acos asin atan atan2 cos pow random randInt
      sin tan sqrt ceil floor exp log clip wrap min max sign`,
    Modules: 'getCached removeCached removeAllCached addCached',
    Number: 'NaN MAX_VALUE MIN_VALUE NEGATIVE_INFINITY POSITIVE_INFINITY',
    Object: `keys getOwnPropertyNames values entries fromEntries create getOwnPropertyDescriptor
      getOwnPropertyDescriptors defineProperty defineProperties getPrototypeOf setPrototypeOf assign`,
    Pin: '',
    Promise: 'all resolve reject',
    ReferenceError: '',
    RegExp: '',
    SPI: 'find',
    String: 'fromCharCode',
    SyntaxError: '',
    TypeError: '',
    Waveform: '',
    console: 'log debug info warn error trace',
    process: 'version env memory on',
  }).map(([name, members]) => [name, setOf(members)]),
);

const VALUES = setOf('undefined NaN Infinity arguments require');
const PIN = /^([ABC](1[0-5]|\d)|H[01]|LED[12]?|BTN1?)$/;
const BUS = /^(USB|Serial[126]|SPI[123]|I2C[123])$/;

/** The rest of the Pico's globals. The names of their members are not listed here. */
const OTHERS = setOf(`
  global globalThis ArrayBufferView File Function HIGH I2C InternalError LOW LoopbackA LoopbackB
  OneWire Serial Serial3 Serial4 Serial5 Server Socket Stepper StorageFile dgramSocket dump echo edit
  httpCRq httpCRs httpSRq httpSRs httpSrv save setBusyIndicator setSleepIndicator trace url`);

/** All of the Pico's globals but its pins, and the buses that can reach its pads. */
export const GLOBALS: ReadonlySet<string> = new Set([
  ...FUNCTIONS,
  ...STATICS.keys(),
  ...OTHERS,
  'Serial6',
]);

export const isBuiltIn = (name: string): boolean => hasKnownNames(name) || OTHERS.has(name);

/** Does `nativeNames` cover what this global reads and gives? */
export const hasKnownNames = (name: string): boolean =>
  FUNCTIONS.has(name) || STATICS.has(name) || VALUES.has(name) || PIN.test(name) || BUS.test(name);

/** Short names that a minifier must not hand out: an arrow's parameter cannot shadow a built-in. */
export const TAKEN_SHORT_NAMES = [
  ...words('of E fs'),
  ...[...'ABCDEFGHI'].flatMap((port) => [...'0123456789'].map((digit) => port + digit)),
];

const LIST_METHODS = `indexOf includes join map forEach filter find findIndex some every reduce
  slice sort fill reverse`;

/** For each kind of value, its prototype on the host and the methods that Espruino has too. */
export const KINDS = {
  array: {
    host: Array.prototype as object,
    methods: setOf(`${LIST_METHODS} push pop splice shift unshift concat`),
  },
  'typed array': {
    host: Uint8Array.prototype as object,
    methods: setOf(`${LIST_METHODS} set subarray`),
  },
  string: {
    host: String.prototype as object,
    methods: setOf(`charAt charCodeAt indexOf lastIndexOf match replace replaceAll substring substr
      slice split toLowerCase toUpperCase trim concat startsWith endsWith includes repeat padStart
      padEnd`),
  },
  number: { host: Number.prototype as object, methods: setOf('toFixed') },
  function: { host: Function.prototype as object, methods: setOf('call apply bind') },
  promise: { host: Promise.prototype as object, methods: setOf('then catch') },
};
export type Kind = keyof typeof KINDS;

export const UNIVERSAL_MEMBERS = setOf(`
  length valueOf toString hasOwnProperty constructor prototype __proto__`);

const ALWAYS_NATIVE = setOf(`
  buffer byteLength byteOffset name message stack toJSON on emit removeListener`);

const BUS_NAMES = `setup send write read print println available setConsole writeTo readFrom readReg
  send4bit send8bit sck miso mosi baud mode order bits rx tx ck cts bytesize parity stopbits flow
  errors scl sda bitrate address stop data count`;
const DESCRIPTOR_NAMES = 'value get set writable enumerable configurable';

/** The members and option keys that come into play with a global, a method or a module. */
const NATIVE_NAMES: [trigger: RegExp, names: string][] = [
  [/^analogWrite$/, 'freq soft forceSoft'],
  [/^(shiftOut|digitalWrite|toUint8Array|toString)$/, 'data count callback'],
  [/^shiftOut$/, 'clk clkPol repeat'],
  [/^setWatch$/, 'repeat edge debounce irq data hispeed state time lastTime pin'],
  [/^Waveform$/, 'bits doubleBuffer buffer2 startInput startOutput stop running repeat time npin'],
  [/^Pin$/, 'read set reset write getMode mode toggle pulse analog pwm getInfo freq'],
  [PIN, 'read set reset write getMode mode toggle pulse analog pwm getInfo freq'],
  [/^USB$/, 'setConsole isConnected read write print println available'],
  [/^(Serial\d|SPI\d?|I2C\d)$/, BUS_NAMES],
  [/^(defineProperty|defineProperties|getOwnPropertyDescriptors?)$/, DESCRIPTOR_NAMES],
  [
    /^Date$/,
    `getTime getFullYear getMonth getDate getDay getHours getMinutes getSeconds getMilliseconds setTime
    setFullYear setMonth setDate setHours setMinutes setSeconds setMilliseconds toISOString
    getTimezoneOffset toUTCString`,
  ],
  [/^memory$/, 'free usage total history gc gctime blocksize'],
  [
    /^Graphics$/,
    `flip getWidth getHeight reset clear fillRect clearRect drawRect fillCircle drawCircle getPixel
    setPixel setColor setBgColor getColor setClipRect setFont drawString drawLine lineTo moveTo
    drawPoly fillPoly setRotation drawImage asImage scroll blit msb zigzag vertical_byte interleavex
    color_order width height bpp transparent palette rotate scale frame`,
  ],
  [
    /^Bangle$/,
    'buzz isLocked setLocked getOptions lockTimeout setLCDTimeout x y b type readJSON quiet',
  ],
  [/^blit$/, 'x1 y1 x2 y2 w h setModified'],
  [/^Flash$/, 'getPage getFree erasePage write read addr length'],
  [/^Storage$/, 'read readArrayBuffer readLine write erase list open compact getFree'],
  [/^neopixel$/, 'write'],
];

/** Modules whose names are all listed above. */
export const MODULES = setOf('Flash Storage neopixel');

/** The property names that Espruino itself may read or supply, in a program that uses `used`. */
export function nativeNames(used: ReadonlySet<string>): Set<string> {
  const uses = [...used];
  return new Set([
    ...UNIVERSAL_MEMBERS,
    ...ALWAYS_NATIVE,
    ...Object.values(KINDS).flatMap(({ methods }) => [...methods]),
    ...uses.flatMap((name) => [...(STATICS.get(name) ?? [])]),
    ...NATIVE_NAMES.filter(([trigger]) => uses.some((name) => trigger.test(name))).flatMap(
      ([, names]) => words(names),
    ),
  ]);
}
