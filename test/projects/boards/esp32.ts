// A weather station that keeps itself on the network, and reports on a serial port.
import { assign, fromCallback, setup } from 'xstate';

export const parts = { air: { part: 'BME280', bus: 'I2C1' } };

// eslint-disable-next-line @typescript-eslint/no-require-imports -- it is Espruino's
const wifi = require('Wifi');

function chipId(): number {
  'jit';
  return I2C1.readReg(0x76, 0xd0, 1)[0];
}

export default setup({
  types: { context: {} as { ip: string } },
  actors: {
    network: fromCallback(({ sendBack }) => {
      I2C1.setup({ scl: D22, sda: D21 });
      Serial2.setup(9600, { tx: D17, rx: D16 });
      wifi.on('connected', () => sendBack({ type: 'up' }));
      wifi.on('disconnected', () => sendBack({ type: 'down' }));
    }),
  },
}).createMachine({
  id: 'station',
  context: { ip: '' },
  invoke: { src: 'network' },
  initial: 'joining',
  states: {
    joining: {
      entry: () => wifi.connect('home', { password: 'secret' }),
      on: { up: 'online', down: 'waiting' },
    },
    waiting: { after: { 5000: 'joining' } },
    online: {
      entry: [assign({ ip: () => wifi.getIP().ip }), () => digitalWrite(D2, 1)],
      exit: () => digitalWrite(D2, 0),
      on: {
        down: 'waiting',
        report: { actions: () => Serial2.println(`${chipId()} ${analogRead(D34)}`) },
      },
    },
  },
});
