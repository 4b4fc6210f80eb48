import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isLitIn } from '../../node/braille.ts';
import type { PartState } from '../../node/circuit/circuit.ts';
import type { PartView } from '../../node/session/protocol.ts';

const USUAL_WIDTH = 128;
const LIGHT = [205, 238, 255];
/** A panel at contrast 0 is dim, and not dark. */
const [DIMMEST, BRIGHTEST] = [130, 255];

interface Shown {
  on?: boolean;
  contrast?: number;
  pixels?: string[];
}

export function Oled({ part, state }: { part: PartView; state: PartState }): JSX.Element {
  const { pixels, on = !!pixels, contrast = 255 } = state as Shown;
  const width = pixels ? 2 * pixels[0].length : USUAL_WIDTH;
  const height = pixels ? 4 * pixels.length : (part.entry.height ?? 64);
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const image = new ImageData(width, height);
    const lit = [...LIGHT, DIMMEST + ((BRIGHTEST - DIMMEST) * contrast) / 255];
    for (let at = 0; pixels && at < width * height; at++)
      if (isLitIn(pixels, at % width, Math.floor(at / width))) image.data.set(lit, 4 * at);
    canvas.current!.getContext('2d')!.putImageData(image, 0, 0);
  }, [pixels, contrast, width, height]);

  return (
    <div class="oled">
      <canvas
        ref={canvas}
        width={width}
        height={height}
        role="img"
        aria-label={`${part.name}, ${width} by ${height} pixels, ${on ? 'on' : 'off'}`}
      />
    </div>
  );
}
