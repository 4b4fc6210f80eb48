// The 16×2 character LCD, dot by dot, and its text for a screen reader.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frame } from '../../node/device.ts';
import { useNews } from '../connection.ts';
import { GLYPH_HEIGHT, GLYPH_WIDTH, hasDot } from '../../node/lcd-font.ts';
import { Narrator } from './narrator.tsx';

/** In dots, with one left out between characters. */
const CELL_WIDTH = GLYPH_WIDTH + 1;
const CELL_HEIGHT = GLYPH_HEIGHT + 1;
const WIDTH = 16 * CELL_WIDTH - 1;
const HEIGHT = 2 * CELL_HEIGHT - 1;
const GAP = 0.1;

type Picture = Pick<Frame, 'lcd' | 'contrast' | 'backlight'>;

function paint(canvas: HTMLCanvasElement, { lcd, contrast }: Picture): void {
  const pen = canvas.getContext('2d')!;
  // As on the real glass, low contrast fades the text and high contrast darkens the blank dots.
  const ink = `rgb(12 28 10 / ${Math.min(1, contrast * 1.6)})`;
  const ghost = `rgb(12 28 10 / ${0.05 + 0.4 * contrast ** 6})`;
  // Dots start on whole pixels, or their grid would beat against the screen's.
  const pitch = canvas.width / WIDTH;
  const edge = (dot: number): number => Math.round(dot * pitch);
  const size = (dot: number): number => edge(dot + 1) - edge(dot) - GAP * pitch;

  pen.clearRect(0, 0, canvas.width, canvas.height);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const [across, down] = [x % CELL_WIDTH, y % CELL_HEIGHT];
      if (across === GLYPH_WIDTH || down === GLYPH_HEIGHT) continue;
      const character = lcd[Math.floor(y / CELL_HEIGHT)][Math.floor(x / CELL_WIDTH)] ?? ' ';
      pen.fillStyle = hasDot(character, across, down) ? ink : ghost;
      pen.fillRect(edge(x), edge(y), size(x), size(y));
    }
  }
}

export function Lcd(): JSX.Element {
  const glass = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<Picture>({ lcd: ['', ''], contrast: 0, backlight: 0 });

  useLayoutEffect(() => {
    const dots = canvas.current!;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      dots.width = Math.round(contentRect.width * devicePixelRatio);
      dots.height = Math.round(contentRect.height * devicePixelRatio);
      paint(dots, shown.current);
    });
    observer.observe(dots);
    return () => observer.disconnect();
  }, []);

  useNews('frame', ({ frame: { lcd, contrast, backlight } }) => {
    const picture = { lcd, contrast, backlight };
    if (JSON.stringify(picture) === JSON.stringify(shown.current)) return;
    shown.current = picture;
    paint(canvas.current!, picture);
    glass.current!.style.setProperty('--backlight', String(Math.sqrt(backlight)));
    glass.current!.setAttribute('aria-label', `LCD: ${lcd.join('\n')}`);
  });

  return (
    <>
      <div ref={glass} class="lcd" role="img" aria-label="LCD">
        <canvas ref={canvas} />
      </div>
      <Narrator />
    </>
  );
}
