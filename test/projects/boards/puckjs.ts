// A beacon that advertises the light, and whose LEDs a phone can set.
import type { Rules } from 'statecade';
import { assign, fromCallback, setup } from 'xstate';

export const rules: Rules = {
  'the blue LED is on only while a phone is connected': ({ state, pin }) =>
    !pin('LED3') || state.matches('connected'),
};

export default setup({
  types: {
    context: {} as { presses: number },
    events: {} as { type: 'press' | 'connect' | 'disconnect' } | { type: 'write'; bits: number },
  },
  actors: {
    hardware: fromCallback(({ sendBack }) => {
      setWatch(() => sendBack({ type: 'press' }), BTN, {
        repeat: true,
        edge: 'rising',
        debounce: 50,
      });
      NRF.on('connect', () => sendBack({ type: 'connect' }));
      NRF.on('disconnect', () => sendBack({ type: 'disconnect' }));
      NRF.setServices({
        0xbcde: {
          0xabcd: {
            writable: true,
            onWrite: ({ data }) => sendBack({ type: 'write', bits: data[0] }),
          },
          0xabce: { value: [0], readable: true, notify: true },
        },
      });
    }),
  },
  actions: {
    advertise: () =>
      NRF.setAdvertising(
        { 0x180f: [E.getBattery()], 0x2afb: [Math.round(Puck.light() * 100)] },
        { name: 'Beacon', interval: 500 },
      ),
    report: ({ context }) => {
      NRF.updateServices({ 0xbcde: { 0xabce: { value: [context.presses], notify: true } } });
      Bluetooth.println(`pressed ${context.presses}`);
    },
  },
}).createMachine({
  id: 'beacon',
  context: { presses: 0 },
  invoke: { src: 'hardware' },
  initial: 'advertising',
  states: {
    advertising: {
      entry: 'advertise',
      after: { 10_000: { target: 'advertising', reenter: true } },
      on: { connect: 'connected', press: { actions: () => analogWrite(LED1, 0.25) } },
    },
    connected: {
      entry: () => LED3.set(),
      exit: () => LED3.reset(),
      on: {
        disconnect: 'advertising',
        press: {
          actions: [assign({ presses: ({ context }) => (context.presses + 1) % 4 }), 'report'],
        },
        write: { actions: ({ event }) => digitalWrite([LED2, LED1], event.bits) },
      },
    },
  },
});
