// A timer: swipe to set it, and tap to start it.
import { assign, fromCallback, fromPromise, setup } from 'xstate';

export default setup({
  types: { context: {} as { seconds: number } },
  actors: {
    finger: fromCallback(({ sendBack }) => {
      Bangle.setUI({
        mode: 'custom',
        touch: () => sendBack({ type: 'tap' }),
        swipe: (_, down) => down < 0 && sendBack({ type: 'more' }),
        btn: () => sendBack({ type: 'stop' }),
      });
      return () => Bangle.setUI();
    }),
    ring: fromPromise(async () => {
      await Bangle.buzz(300);
      await Bangle.buzz(100, 0.5);
    }),
  },
  actions: {
    draw: ({ context }) => {
      const { x, y, x2, y2, w, h } = Bangle.appRect;
      g.reset()
        .clearRect(x, y, x2, y2)
        .setColor(g.theme.dark ? '#0ff' : '#00f');
      g.setFont('6x8', 4)
        .setFontAlign(0, 0)
        .drawString(context.seconds, w / 2, y + h / 2);
    },
  },
}).createMachine({
  id: 'timer',
  context: { seconds: 2 },
  invoke: { src: 'finger' },
  initial: 'setting',
  states: {
    setting: {
      entry: [assign({ seconds: 2 }), 'draw'],
      on: {
        more: {
          actions: [assign({ seconds: ({ context }) => (context.seconds % 5) + 1 }), 'draw'],
        },
        tap: 'running',
      },
    },
    running: {
      entry: 'draw',
      always: { guard: ({ context }) => !context.seconds, target: 'ringing' },
      after: {
        1000: {
          actions: assign({ seconds: ({ context }) => context.seconds - 1 }),
          target: 'running',
          reenter: true,
        },
      },
      on: { stop: 'setting' },
    },
    ringing: { invoke: { src: 'ring', onDone: 'setting', onError: 'setting' } },
  },
});
