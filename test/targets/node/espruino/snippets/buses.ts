const AIR = { air: { part: 'BME280', bus: 'I2C1' } };
const [CHIP_ID, ID_REGISTER] = [0x60, 0xd0];

const PRINTED = [
  'a 0.66666666666 0.3 -21.3 1 null B3',
  '[  ] {  } new Uint8Array(2) new Int8Array([-1, 2]) [ 1, \n  "b", \n  2, 3 ]',
  '{ "a": true, \n  "b": [ \n    [ 2 ]\n   ], \n  "c": 1, "d": 2, "e": 3, "f": 4, "g": 5, \n  "h": undefined }\n',
].join('\n');

export const BUSES = {
  'I2C reads a chip’s registers': {
    parts: AIR,
    code: `I2C1.setup({ scl: B8, sda: B9, bitrate: 400000 });
      I2C1.writeTo({ address: 0x76, stop: false }, ${ID_REGISTER}); see(I2C1.readFrom(0x76, 1)[0]);
      I2C1.writeTo(0x76, [0xf5], "\\x10");
      see(I2C1.readReg(0x76, 0xf5, 1), I2C1.readFrom(0x76, 0), B8.getMode(), I2C.find(B9) === I2C1)`,
    gives: [CHIP_ID, [0x10], null, 'af_opendrain', true],
  },
  'I2C takes its usual pins': {
    parts: AIR,
    code: `I2C1.setup(); see(B6.getMode(), I2C1.readReg(0x76, ${ID_REGISTER}, 1))`,
    gives: ['af_opendrain', [CHIP_ID]],
  },
  'I2C with no answer': {
    parts: AIR,
    code: `I2C1.setup({ scl: B8, sda: B9 }); see(thrown(() => I2C1.writeTo(0x77, 0)))`,
    gives: ['InternalError'],
  },
  'I2C before its setup, and with wrong options': {
    parts: AIR,
    code: `see(thrown(() => I2C1.writeTo(0x76, 0)), thrown(() => I2C1.setup({ clk: B8 })),
      thrown(() => I2C1.setup({ bitrate: 5 })), thrown(() => I2C1.writeTo(0x76, undefined)))`,
    gives: ['Error', 'Error', 'Error', 'TypeError'],
  },
  'I2C in software does not notice that a chip is missing': {
    parts: { air: { part: 'BME280', scl: 'B3', sda: 'B4' } },
    code: `var bus = new I2C(); bus.setup({ scl: B3, sda: B4 });
      see(bus.readReg(0x76, ${ID_REGISTER}, 1), bus.readReg(0x77, 0, 2))`,
    gives: [[CHIP_ID], [255, 255]],
  },
  'SPI answers in the form that it was given': {
    parts: { air: { part: 'BME280', bus: 'SPI1', cs: 'B1' } },
    code: `B1.set(); SPI1.setup({ sck: B3, miso: B4, mosi: B5 });
      see(SPI1.send([${ID_REGISTER}, 0], B1)[1], SPI1.send("\\xd0 ", B1)[1]);
      SPI1.write(0x75, { data: 0x10, count: 1 }, B1);
      B1.reset(); SPI1.send(0xf5); see(SPI1.send(0)); B1.set();
      see(thrown(() => SPI1.setup({ order: "big" })))`,
    gives: [CHIP_ID, '`', 0x10, 'Error'],
  },
  'SPI that is used before its setup takes its usual pins, but no clock': {
    code: `SPI2.write(1); see([B10, B13, B14, B15].map((pin) => pin.getMode()), SPI.find(B5) === SPI3)`,
    gives: [['analog', 'analog', 'af_output', 'af_output'], true],
  },
  'SPI in software, with either bit first': {
    parts: { air: { part: 'BME280', sck: 'B3', miso: 'B4', mosi: 'B8', cs: 'B1' } },
    code: `var bus = new SPI(); B1.set(); bus.setup({ sck: B3, miso: B4, mosi: B8 });
      see(bus.send([${ID_REGISTER}, 0], B1)[1]);
      bus.setup({ sck: B3, miso: B4, mosi: B8, order: "lsb" }); see(bus.send([0x0b, 0], B1)[1])`,
    gives: [CHIP_ID, 0x06],
  },
  'OneWire finds each chip, and talks to one': {
    parts: {
      soil: { part: 'DS18B20', pin: 'B4', controls: { temperature: 12.5 } },
      water: { part: 'DS18B20', pin: 'B4', controls: { temperature: 30 } },
      shade: { part: 'DS18B20', pin: 'B4', controls: { temperature: 20 } },
    },
    code: `var wire = new OneWire(B4), found = wire.search();
      see(wire.reset(), found); wire.reset(); wire.skip(); wire.write(0x44, true);
      setTimeout(() => found.forEach((rom) => {
        wire.select(rom); wire.write([0xbe]); see(wire.read() + wire.read(2)[0] * 256);
      }), 800)`,
    steps: 'wait 1200',
    gives: [true, ['28da1433fb0000fa', '28eea17eeb000061', '288d289ef30000e5'], 480, 200, 320],
  },
  'OneWire with nothing on it': {
    code: `var wire = new OneWire(B4);
      see(wire.reset(), wire.search(), wire.read(2), wire.pin, thrown(() => wire.select("28")))`,
    gives: [false, [], [255, 255], 'B4', 'TypeError'],
  },
  neopixel: {
    code: `var write = require("neopixel").write;
      see(thrown(() => write(B3, [1, 2, 3])), thrown(() => write(B15, [1, 2])), thrown(() => write(B15, [])));
      write(B15, new Uint8ClampedArray([255, 0, 16, 1, 2, 3]))`,
    gives: ['Error', 'Error', 'Error'],
    colours: { B15: ['#00ff10', '#020103'] },
  },
  'a serial port sends, and keeps what it gets until it is read': {
    code: `Serial2.setup(115200, { tx: A2, rx: A3 });
      Serial2.print(12); Serial2.println([3, 4]); Serial2.write(65, "B", [67]);
      setTimeout(() => {
        see(Serial2.available(), Serial2.read(2), Serial2.available());
        Serial2.on("data", see); see(Serial2.read());
      }, 200)`,
    steps: 'type Serial2 "hello"\nwait 300\nexpect serial Serial2 "123,4\\r\\nABC"',
    gives: [5, 'he', 3, '', 'llo'],
  },
  'a serial port keeps 512 bytes': {
    code: `Serial2.setup(115200); setTimeout(() => see(Serial2.available(), E.getErrorFlags()), 400)`,
    steps: `type Serial2 "${'x'.repeat(600)}"\nwait 500`,
    gives: [512, ['BUFFER_FULL']],
  },
  'a slow port hands over a byte at a time, and none before its setup or after': {
    code: `var text = []; Serial2.on("data", (data) => text.push(data));
      setTimeout(() => Serial2.setup(300), 200); setTimeout(() => Serial2.unsetup(), 600);
      setTimeout(() => see(text, Serial2.isConnected()), 1000)`,
    steps: 'type Serial2 "a"\nwait 300\ntype Serial2 "bc"\nwait 400\ntype Serial2 "d"\nwait 400',
    gives: [['b', 'c'], false],
  },
  'mistakes with a serial port': {
    code: `see(thrown(() => Serial2.setup(50)), thrown(() => Serial2.setup({ tx: A2 })),
      thrown(() => Serial2.setup(9600, { baud: 1 })), thrown(() => Serial2.write({})))`,
    gives: ['Error', 'Error', 'Error', 'TypeError'],
  },
  'the console prints on its port': {
    code: `see(E.getConsole()); Serial2.setConsole(true); see(E.getConsole());
      console.log("a", 2 / 3, 0.1 + 0.2, -21.3, 0.99999999, null, B3);
      print([], {}, new Uint8Array(2), new Int8Array([-1, 2]), [1, "b", 2, 3]);
      print({ a: true, b: [[2]], c: 1, d: 2, e: 3, f: 4, g: 5, h: undefined });
      USB.setConsole()`,
    steps: `wait 200\nexpect serial Serial2 ${JSON.stringify(PRINTED.replaceAll('\n', '\r\n'))}`,
    gives: ['USB', 'Serial2'],
  },
  'USB takes back a console that was moved at the start without force': {
    atBoot: 'Serial2.setConsole()',
    code: 'see(E.getConsole())',
    gives: ['USB'],
  },
  'I2C1 keeps B6 and B7 when the console moves to Serial1': {
    parts: AIR,
    code: `I2C1.setup({ scl: B6, sda: B7 }); Serial1.setConsole(); print("lost");
      see(I2C1.readReg(0x76, ${ID_REGISTER}, 1)); USB.setConsole()`,
    gives: [[CHIP_ID]],
  },
  'USB is the program’s once the console has left it': {
    code: `E.setConsole("Serial1", { force: true });
      USB.on("data", (data) => { see(data); USB.println("ok"); USB.setConsole() })`,
    steps: 'type USB "hi"\nwait 50\nexpect serial USB "ok\\r\\n"',
    gives: ['hi'],
  },
};
