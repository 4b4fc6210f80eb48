import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isLitIn } from '../../node/braille.ts';
import type { PartState } from '../../node/circuit/circuit.ts';
import type { PartView } from '../../node/session/protocol.ts';

const WIDTH = 128;
const LIGHT = [205, 238, 255];
/** A panel at contrast 0 is dim, and not dark. */
const [DIMMEST, BRIGHTEST] = [130, 255];

interface Shown {
  on?: boolean;
  contrast?: number;
  pixels?: string[];
}

export function Oled({ part, state }: { part: PartView; state: PartState }): JSX.Element {
  const { on, contrast = 0, pixels } = state as Shown;
  const height = pixels ? 4 * pixels.length : (part.entry.height ?? 64);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const image = new ImageData(WIDTH, height);
    const lit = [...LIGHT, DIMMEST + ((BRIGHTEST - DIMMEST) * contrast) / 255];
    for (let at = 0; pixels && at < WIDTH * height; at++)
      if (isLitIn(pixels, at % WIDTH, Math.floor(at / WIDTH))) image.data.set(lit, 4 * at);
    canvas.current!.getContext('2d')!.putImageData(image, 0, 0);
  }, [pixels, contrast, height]);

  return (
    <div class="oled">
      <canvas
        ref={canvas}
        width={WIDTH}
        height={height}
        role="img"
        aria-label={`${part.name}, ${WIDTH} by ${height} pixels, ${on ? 'on' : 'off'}`}
      />
    </div>
  );
}
