// The 8×8 LEDs. A frame restyles them in place, without a render.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { shareOfCap, type Rgb } from '../../node/rgb.ts';
import { send, useNews } from '../connection.ts';

const SIZE = 8;
const RED: Rgb = [255, 40, 24];

/** The eye sees a dim LED as far brighter than its share of the power. */
const glowOf = (power: number): number => 0.3 + 0.7 * Math.min(1, power) ** 0.4;

function styleOf(light: Rgb, power: number): string {
  const peak = Math.max(...light);
  const hue = light.map((channel) => Math.round(24 + (231 * channel) / peak));
  return `--hue: ${hue.join(' ')}; --glow: ${glowOf(power).toFixed(2)}`;
}

export function Matrix(): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const styles = useRef<string[]>([]).current;

  useNews('frame', ({ frame, rgb }) => {
    const leds = panel.current?.querySelectorAll<HTMLElement>('.led');
    const cells = frame.matrix.join('');
    leds?.forEach((led, index) => {
      const light = rgb?.[index];
      const isLit = cells[index] !== '.';
      const power = light ? shareOfCap(light) : frame.brightness;
      const style = isLit ? styleOf(light ?? RED, power) : '';
      if (style === styles[index]) return;
      led.style.cssText = styles[index] = style;
      led.classList.toggle('lit', isLit);
    });
  });

  return (
    <div ref={panel} class="matrix" role="img" aria-label="8 by 8 LED matrix">
      {Array.from({ length: SIZE * SIZE }, (_, index) => (
        <span
          class="led"
          onClick={() => send({ type: 'point', x: index % SIZE, y: Math.floor(index / SIZE) })}
        />
      ))}
    </div>
  );
}
