// A counter on the LCD, with a knob on A0.
import { assign, fromCallback, setup } from 'xstate';

export const parts = { knob: { part: 'potentiometer', pin: 'A0' } };

export default setup({
  types: { context: {} as { count: number } },
  actors: {
    buttons: fromCallback(({ sendBack }) => {
      setWatch(() => sendBack({ type: 'up' }), BTN2, { repeat: true });
      setWatch(() => sendBack({ type: 'down' }), BTN3, { repeat: true });
      setWatch(() => sendBack({ type: 'light' }), BTN1, { repeat: true });
    }),
  },
  actions: {
    draw: ({ context }) => {
      g.clear().setFontVector(30).setFontAlign(0, 0);
      g.drawString(context.count, g.getWidth() / 2, 28);
      g.fillRect(0, 60, analogRead(A0) * 127, 63).flip();
    },
  },
}).createMachine({
  id: 'counter',
  context: { count: 0 },
  entry: [() => Pixl.setContrast(0.6), 'draw'],
  invoke: { src: 'buttons' },
  on: {
    up: { actions: [assign({ count: ({ context }) => Math.min(9, context.count + 1) }), 'draw'] },
    down: { actions: [assign({ count: ({ context }) => Math.max(0, context.count - 1) }), 'draw'] },
    light: { actions: () => LED.toggle() },
  },
});
