// A machine's parts on the firmware, driven by a few lines of Espruino's own calls.
import { withScript } from './script.ts';
import { onFirmware } from '../../../../support/firmware.ts';

const CHIP_ID = 0x60;
const SOFT_SPI = { sck: 'A5', miso: 'A6', mosi: 'A7' };
/** Turns a screen on, the right way up, and lights the first pixel. */
const [SCREEN_ON, FIRST_PIXEL] = ['[0x8d,0x14,0xa1,0xc8,0xaf]', '1'];
const firstCell = ({ parts }) => parts.screen.pixels[0][0];

onFirmware("a machine's parts", (image) => {
  const run = (code, parts, play, options?) => withScript({ image, ...options }, code, parts, play);

  describe('on I2C', () => {
    const ASK = 'function ask(){try{seen.id=bus.readReg(0x76,0xd0,1)[0]}catch(e){seen.id=""+e}}';
    const AIR = { air: { part: 'BME280', bus: 'I2C1' } };

    test.each([
      ['I2C1', '{scl:B8,sda:B9}', { bus: 'I2C1' }],
      ['I2C2', '{scl:B10,sda:B3}', { bus: 'I2C2' }],
      ['I2C3', '{scl:A8,sda:B4,bitrate:400000}', { bus: 'I2C3' }],
      ['new I2C()', '{scl:A5,sda:A6}', { scl: 'A5', sda: 'A6' }],
    ])('are read and written through %s', (bus, pins, wiring) =>
      run(
        `var bus=${bus};bus.setup(${pins});${ASK};ask();
          bus.writeTo(0x3c,0,${SCREEN_ON});bus.writeTo(0x3c,0x40,${FIRST_PIXEL});
          bus.writeTo(0x76,0x88);seen.trim=bus.readFrom(0x76,4)`,
        { air: { part: 'BME280', ...wiring }, screen: { part: 'SSD1306', ...wiring } },
        (device) => {
          const frame = device.frame();
          expect(frame.context).toEqual({ id: CHIP_ID, trim: [0x70, 0x6b, 0x43, 0x67] });
          expect([firstCell(frame), frame.pins]).toEqual(['⠁', {}]);
        },
      ),
    );

    test('take nine bits of time for each byte', () =>
      run(
        `I2C1.setup({scl:B8,sda:B9,bitrate:10000});
          var from=getTime();I2C1.readFrom(0x76,99);seen.seconds=getTime()-from`,
        AIR,
        (device) => expect(device.frame().context.seconds).toBeCloseTo(0.09, 2),
      ));

    test.each([
      ['is unplugged', (device) => device.setControl('air', 'plugged', 0)],
      ['has lost a pin', (device) => device.send({ type: 'digitalWrite(B8,1)' })],
    ])('time out when the chip %s, and come back', (_, cut) =>
      run(`var bus=I2C1;bus.setup({scl:B8,sda:B9});${ASK}`, AIR, (device) => {
        cut(device);
        const { instructions } = device.board.cpu;
        device.send({ type: 'ask()' });
        expect(device.frame().context.id).toMatch(/InternalError: Timeout on I2C/);
        // The seconds of waiting pass without being emulated.
        expect(device.frame().ms).toBeGreaterThan(1000);
        expect(device.board.cpu.instructions - instructions).toBeLessThan(10e6);
        device.setControl('air', 'plugged', 1);
        device.send({ type: 'bus.setup({scl:B8,sda:B9});ask()' });
        expect(device.frame().context.id).toBe(CHIP_ID);
      }),
    );

    test('keep B6 and B7 on a battery, where the console then has no pins', () =>
      run(
        `var bus=I2C1;bus.setup({scl:B6,sda:B7});${ASK}`,
        AIR,
        (device) => {
          device.advance(2000);
          device.send({ type: 'print("lost");seen.console=E.getConsole();ask()' });
          expect(device.frame().context).toEqual({ console: 'Serial1', id: CHIP_ID });
          expect(device.takeSerial('Serial1')).toBe('');
        },
        { usb: false },
      ));
  });

  test.each([
    ['SPI1', '{sck:B3,miso:B4,mosi:B5}', { bus: 'SPI1' }],
    ['SPI2', '{sck:B13,miso:B14,mosi:B15,baud:1e7}', { bus: 'SPI2' }],
    ['SPI3', '{sck:B3,miso:B4,mosi:B5}', { bus: 'SPI3' }],
    ['new SPI()', '{sck:A5,miso:A6,mosi:A7}', SOFT_SPI],
    ['new SPI()', '{sck:A5,miso:A6,mosi:A7,mode:3}', SOFT_SPI],
  ])('share %s with %s, each while it is selected', (bus, pins, wiring) =>
    run(
      `var bus=${bus};bus.setup(${pins});B1.set();B10.set();
        B8.reset();bus.write(${SCREEN_ON},B10);B8.set();
        seen.id=bus.send([0xd0,0],B1)[1];seen.trim=bus.send([0x88,0,0],B1).slice(1);
        bus.write(${FIRST_PIXEL},B10)`,
      {
        air: { part: 'BME280', ...wiring, cs: 'B1' },
        screen: { part: 'SSD1306', ...wiring, cs: 'B10', dc: 'B8' },
      },
      (device) => {
        const frame = device.frame();
        expect(frame.context).toEqual({ id: CHIP_ID, trim: [0x70, 0x6b] });
        expect([firstCell(frame), frame.pins]).toEqual(['⠁', { B1: 1, B8: 1, B10: 1 }]);
      },
    ),
  );

  test('on a software SPI must have their answer ready', () => {
    const echo = { part: { create: () => ({ transfer: (byte) => byte }) }, ...SOFT_SPI };
    const code = 'var bus=new SPI();bus.setup({sck:A5,miso:A6,mosi:A7});bus.send(5)';
    expect(() => run(code, { echo }, () => {})).toThrow('Give it a nextByte()');
  });

  test('on 1-Wire are found, and read one at a time', () => {
    const probe = (temperature) => ({ part: 'DS18B20', pin: 'A1', controls: { temperature } });
    const code = `var bus=new OneWire(A1),all=bus.search();bus.reset();bus.skip();bus.write(0x44);
      setTimeout(()=>seen.all=all.map(rom=>{
        bus.select(rom);bus.write(0xbe);return new Int16Array(bus.read(2).buffer)[0]/16}),750)`;
    run(code, { cold: probe(-10.5), warm: probe(33) }, (device) => {
      device.advance(1000);
      expect(device.frame().context.all.sort()).toEqual([-10.5, 33]);
      expect(device.frame().pins).toEqual({});
      for (const name of ['cold', 'warm']) device.setControl(name, 'plugged', 0);
      device.send({ type: 'seen.isThere=bus.reset()' });
      expect(device.frame().context.isThere).toBe(false);
    });
  });

  test('on single pins interrupt, are sampled and are dimmed', () =>
    run(
      `pinMode(B3,"input_pullup");setWatch(()=>analogWrite(B4,analogRead(A5)),B3,{edge:"falling"})`,
      {
        key: { part: 'button', pin: 'B3' },
        knob: { part: 'potentiometer', pin: 'A5' },
        lamp: { part: 'LED', pin: 'B4' },
      },
      (device) => {
        device.setControl('knob', 'position', 25);
        expect(device.frame().parts.lamp.brightness).toBe(0);
        device.setControl('key', 'pressed', 1);
        expect(device.frame().parts.lamp.brightness).toBe(25);
      },
    ));

  test('that are WS2812s show their last colours', () =>
    run('[9,1].forEach(n=>require("neopixel").write(B15,[n,2,3,255,0,0]))', {}, (device) =>
      expect(device.readPins()).toMatchObject([{ name: 'B15', colours: ['#020103', '#00ff00'] }]),
    ));

  test('keep their power through a reset of the chip, and lose it at a power cycle', () =>
    run('I2C1.setup({scl:B8,sda:B9})', { screen: { part: 'SSD1306', bus: 'I2C1' } }, (device) => {
      device.send({ type: `I2C1.writeTo(0x3c,0,${SCREEN_ON});seen.old=1;E.reboot()` });
      expect([device.frame().context, device.frame().parts.screen.on]).toEqual([{}, true]);
      device.powerOn();
      expect(device.frame().parts.screen.on).toBe(false);
    }));
});
