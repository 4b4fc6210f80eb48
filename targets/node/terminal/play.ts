import type { Key } from 'node:readline';
import type { Device } from '../device.ts';
import { LiveConsole } from '../live/live-console.ts';
import { controlFor } from './keys.ts';
import { paletteFor } from './palette.ts';
import { Terminal } from './terminal.ts';
import { drawScene } from './view.ts';

const REDRAW_MS = 16;

export type Ending = 'quit' | 'interrupted';

/** Plays the device in the terminal until the player leaves. Rejects if a machine fails. */
export function playInTerminal(device: Device): Promise<Ending> {
  device.powerOn();
  const live = new LiveConsole(device);
  let confirmingQuit = false;
  let close: () => void;

  return new Promise<Ending>((end, fail) => {
    const redraw = (): void => {
      const scene = { frame: device.frame(), active: live.active, confirmingQuit };
      const { lines, fits } = drawScene(scene, palette, terminal.size);
      live.paused = confirmingQuit || !fits;
      terminal.draw(lines);
    };

    const obey = (key: Key): void => {
      const control = controlFor(key);
      if (key.ctrl && key.name === 'c') end('interrupted');
      else if (confirmingQuit && key.name === 'y') end('quit');
      else if (key.name === 'q') confirmingQuit = true;
      else if (key.name === 'n' || key.name === 'escape') confirmingQuit = false;
      else if (control && !live.paused) live.tap(control);
    };

    const step = (work: () => void): void => {
      try {
        work();
        redraw();
      } catch (error) {
        fail(error instanceof Error ? error : new Error(String(error)));
      }
    };

    const terminal = new Terminal(
      (key) => step(() => obey(key)),
      () => end('interrupted'),
    );
    const palette = paletteFor(terminal.colourDepth);
    const timer = setInterval(step, REDRAW_MS, () => live.update());
    close = () => {
      clearInterval(timer);
      terminal.close();
    };
  }).finally(() => close());
}
