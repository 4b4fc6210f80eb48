import type { Key } from 'node:readline';
import { textOfThrown } from '../../../tools/errors/thrown.ts';
import type { ConsoleDevice } from '../device.ts';
import { LiveConsole } from './live-console.ts';
import { controlFor } from './keys.ts';
import { paletteFor } from './palette.ts';
import { Terminal } from './terminal.ts';
import { drawScene } from './view.ts';

const REDRAW_MS = 16;

type Ending = 'quit' | 'interrupted';

/** Plays the device in the terminal until the player leaves. Rejects if a machine fails. */
export function playInTerminal(device: ConsoleDevice): Promise<Ending> {
  device.powerOn();
  const live = new LiveConsole(device);
  let confirmingQuit = false;
  let isCramped = false;
  const isPaused = (): boolean => confirmingQuit || isCramped;
  let close: () => void;

  return new Promise<Ending>((end, fail) => {
    const redraw = (): void => {
      live.update();
      const scene = {
        frame: device.frame(),
        rgb: device.rgb?.(),
        active: live.active,
        confirmingQuit,
      };
      const { lines, fits } = drawScene(scene, palette, terminal.size);
      isCramped = !fits;
      live.paused = isPaused();
      terminal.draw(lines);
    };

    const obey = (key: Key): void => {
      const control = controlFor(key);
      if (key.ctrl && key.name === 'c') end('interrupted');
      else if (confirmingQuit && key.name === 'y') end('quit');
      else if (key.name === 'q') confirmingQuit = true;
      else if (key.name === 'n' || key.name === 'escape') confirmingQuit = false;
      else if (control && !isPaused()) live.tap(control);
      live.paused = isPaused();
    };

    const guarded = (work: () => void): void => {
      try {
        work();
      } catch (error) {
        fail(error instanceof Error ? error : new Error(textOfThrown(error)));
      }
    };

    const terminal = new Terminal(
      (key) => guarded(() => obey(key)),
      () => end('interrupted'),
    );
    const palette = paletteFor(terminal.colourDepth);
    const timer = setInterval(guarded, REDRAW_MS, redraw);
    close = () => {
      clearInterval(timer);
      terminal.close();
    };
  }).finally(() => close());
}
