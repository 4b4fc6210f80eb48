// The SVG that the wiring picture is made of.
import { FIVE_VOLTS, GROUND, THREE_VOLTS } from './parts.ts';

export const INK = '#24292f';
export const FAINT = '#6e7781';
export const TAG_WIDTH = 52;

const POWER_COLOURS: Record<string, string> = {
  [GROUND]: INK,
  [FIVE_VOLTS]: '#cf222e',
  [THREE_VOLTS]: '#b85c00',
};

export const colourOf = (pin: string, otherwise: string): string => POWER_COLOURS[pin] ?? otherwise;

type Anchor = 'start' | 'middle' | 'end';

/** `y` is the middle of the line. */
export const text = (
  x: number,
  y: number,
  words: string,
  fill = INK,
  anchor: Anchor = 'start',
): string => `<text x="${x}" y="${y + 4.5}" fill="${fill}" text-anchor="${anchor}">${words}</text>`;

export const heading = (x: number, y: number, title: string, note: string): string =>
  text(
    x,
    y,
    `<tspan font-size="17" font-weight="bold" fill="${INK}">${title}</tspan>  ${note}`,
    FAINT,
  );

export const box = (
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  edge = fill,
): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="4" fill="${fill}" stroke="${edge}"/>`;

export const wire = (path: string, colour: string): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="2.5"/>`;

export const dot = (x: number, y: number, colour: string, radius = 4): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

/** Names the Pico's pin at the end of a wire. */
export const tag = (x: number, y: number, pin: string, colour: string): string =>
  box(x, y - 10, TAG_WIDTH, 20, colour) + text(x + TAG_WIDTH / 2, y, pin, '#fff', 'middle');

export const widthOf = (label: string): number => 7 * label.length + 16;

export const component = (x: number, y: number, label: string): string =>
  box(x, y - 10, widthOf(label), 20, '#fff8dc', FAINT) +
  text(x + widthOf(label) / 2, y, label, INK, 'middle');
