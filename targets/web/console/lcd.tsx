// The 16×2 character LCD, dot by dot, and its text for a screen reader.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Frame } from '../../node/device.ts';
import { useNews } from '../connection.ts';
import { GLYPH_HEIGHT, GLYPH_WIDTH, hasDot } from './font.ts';
import { Narrator } from './narrator.tsx';

const PITCH = 8;
const DOT = 7;
const CELL_WIDTH = (GLYPH_WIDTH + 1) * PITCH;
const CELL_HEIGHT = (GLYPH_HEIGHT + 1) * PITCH;

function paint(pen: CanvasRenderingContext2D, lcd: Frame['lcd'], contrast: number): void {
  // As on the real glass, low contrast fades the text and high contrast darkens the blank dots.
  const ink = `rgb(12 28 10 / ${Math.min(1, contrast * 1.6)})`;
  const ghost = `rgb(12 28 10 / ${0.05 + 0.4 * contrast ** 6})`;
  pen.reset();
  lcd.forEach((line, row) =>
    [...line].forEach((character, column) => {
      for (let y = 0; y < GLYPH_HEIGHT; y++) {
        for (let x = 0; x < GLYPH_WIDTH; x++) {
          pen.fillStyle = hasDot(character, x, y) ? ink : ghost;
          pen.fillRect(column * CELL_WIDTH + x * PITCH, row * CELL_HEIGHT + y * PITCH, DOT, DOT);
        }
      }
    }),
  );
}

export function Lcd(): JSX.Element {
  const glass = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useRef('');

  useNews('frame', ({ frame: { lcd, contrast, backlight } }) => {
    const picture = [...lcd, contrast, backlight].join();
    const pen = canvas.current?.getContext('2d');
    if (picture === painted.current || !pen || !glass.current) return;
    painted.current = picture;
    paint(pen, lcd, contrast);
    glass.current.style.setProperty('--backlight', String(Math.sqrt(backlight)));
    glass.current.setAttribute('aria-label', `LCD: ${lcd.join('\n')}`);
  });

  return (
    <>
      <div ref={glass} class="lcd" role="img" aria-label="LCD">
        <canvas ref={canvas} width={16 * CELL_WIDTH - PITCH} height={2 * CELL_HEIGHT - PITCH} />
      </div>
      <Narrator />
    </>
  );
}
