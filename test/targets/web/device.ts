// A device with one of each part, and drivers just large enough for the page's tests.
export const DEVICE = `import { assign, createMachine, fromCallback } from 'xstate';

const tank = {
  address: 0x20,
  controls: {
    depth: { min: 0, max: 2, initial: 1, unit: 'm' },
    lid: { min: 0, max: 1, step: 1, initial: 0 },
  },
  create: ({ controls }) => ({
    read: () => [Math.round(controls.depth * 32)],
    show: () => ({ label: '<b>rain</b>', isOpen: !!controls.lid }),
  }),
};

export const parts = {
  screen: { part: 'SSD1306', bus: 'I2C1' },
  air: { part: 'BME280', bus: 'I2C1' },
  soil: { part: 'DS18B20', pin: 'B1' },
  door: { part: 'button', pin: 'B4' },
  lamp: { part: 'LED', pin: 'B3', color: 'orange' },
  knob: { part: 'potentiometer', pin: 'A5' },
  tank: { part: tank, bus: 'I2C1' },
};

const storage = require('Storage');

/** Lights this many pixels of the top row. */
function drawBar(length) {
  I2C1.writeTo(0x3c, [0, 0x8d, 0x14, 0x20, 0, 0xa1, 0xc8, 0xaf, 0x21, 0, 127, 0x22, 0, 7]);
  const row = new Uint8Array(129).fill(1, 1, 1 + length);
  row[0] = 0x40;
  I2C1.writeTo(0x3c, row);
}

const board = fromCallback(({ sendBack }) => {
  I2C1.setup({ scl: B6, sda: B7 });
  Serial2.setup(9600);
  pinMode(B4, 'input_pullup');
  analogRead(A6);
  setWatch(({ state }) => sendBack({ type: state ? 'shut' : 'open' }), B4, { repeat: true, edge: 'both' });
  Serial2.on('data', (text) => {
    storage.write('typed', (storage.read('typed') || '') + text);
    Serial2.print(text);
  });
  Serial2.print('found ' + (storage.read('typed') || '').length + '\\r\\n');
  setInterval(() => {
    analogWrite(B3, analogRead(A5));
    drawBar(I2C1.readFrom(0x20, 1)[0]);
  }, 200);
});

export default createMachine({
  id: 'shed',
  context: { count: 0 },
  invoke: { src: board },
  on: {
    odd: {
      actions: () => {
        Serial2.print('<i>red</i>\\x1b[0m\\r!');
        USB.print('over USB');
        storage.write('<b>raw', new Uint8Array([0, 65, 0xe0, 0x82, 0x80, 0xc4, 0x80, 255]));
        require('neopixel').write(B15, [0, 255, 0, 0, 0, 255]);
      },
    },
    chatter: {
      actions: [
        assign({ count: ({ context }) => context.count + 1 }),
        ({ context }) => Serial2.print('\\n'.repeat(80) + 'part ' + context.count),
      ],
    },
  },
  initial: 'shut',
  states: { shut: { on: { open: 'open' } }, open: { on: { shut: 'shut' } } },
});`;
