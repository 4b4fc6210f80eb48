// Lines, rectangles, ellipses and polygons, in the display's coordinates and rounded as on the board.
import type { Box } from './pixels.ts';
import { boxBetween, type Point, type Surface } from './surface.ts';

/** A polygon's corners are given in sixteenths of a pixel. */
export const SUBPIXELS = 16;

const half = (value: number): number => Math.trunc(value / 2);

/** One pixel for each step along the longer axis. The slope is cut to 256ths. */
export function drawLine(surface: Surface, from: Point, to: Point): void {
  const along = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? 0 : 1;
  const across = 1 - along;
  const [start, end] = from[along] > to[along] ? [to, from] : [from, to];
  const length = end[along] - start[along];
  const slope = length && Math.trunc(((end[across] - start[across]) * 256) / length);
  const last = Math.min(end[along], along ? surface.clip.y2 : surface.clip.x2);
  for (let at = Math.max(0, start[along]); at <= last; at++) {
    const other = start[across] + Math.round(((at - start[along]) * slope) / 256);
    if (along) surface.dot(other, at);
    else surface.dot(at, other);
  }
}

interface Step {
  from: Point;
  to: Point;
}

/**
 * Walks a quarter of an ellipse from its top, by the midpoint rule, with the board's 32-bit sums.
 * It ends short of `rx` when the ellipse is very flat.
 */
function quarterOf(rx: number, ry: number): Step[] {
  const rise = (x: number): number => Math.imul(2 * x + 1, ry * ry);
  const fall = (y: number): number => Math.imul(2 * y - 1, rx * rx);
  const steps: Step[] = [];
  let [x, y] = [0, ry];
  let error = (rise(x) - fall(y)) | 0;
  for (let moved = true; moved && y >= 0;) {
    const from: Point = [x, y];
    const doubled = error << 1;
    if (doubled < rise(x)) error += rise(++x);
    if (doubled > -fall(y)) error -= fall(--y);
    moved = x !== from[0] || y !== from[1];
    steps.push({ from, to: [x, y] });
  }
  return steps;
}

/** The columns that the walk left out. */
function tipOf(steps: Step[], rx: number): number[] {
  const [reached] = steps[steps.length - 1].to;
  return Array.from({ length: Math.max(0, rx - reached) }, (_, at) => reached + 1 + at);
}

/** Four quarters, each centred on a corner of `core`. */
function drawCorners(surface: Surface, core: Box, rx: number, ry: number): void {
  const steps = quarterOf(rx, ry);
  const pair = (x: number, row: number): void => {
    surface.dot(core.x2 + x, row);
    surface.dot(core.x1 - x, row);
  };
  for (const { from } of steps) {
    pair(from[0], core.y2 + from[1]);
    pair(from[0], core.y1 - from[1]);
  }
  for (const x of tipOf(steps, rx)) pair(x, core.y1);
}

function fillCorners(surface: Surface, core: Box, rx: number, ry: number, colour: number): void {
  const steps = quarterOf(rx, ry);
  const span = (x: number, row: number): void =>
    surface.fill({ x1: core.x1 - x, y1: row, x2: core.x2 + x, y2: row }, colour);
  for (const { from, to } of steps) {
    if (to[1] === from[1]) continue;
    span(to[0], core.y2 + from[1]);
    span(to[0], core.y1 - from[1]);
  }
  for (const x of tipOf(steps, rx)) span(x, core.y1);
}

function ellipseIn({ x1, y1, x2, y2 }: Box): [core: Box, rx: number, ry: number] {
  const centre: Point = [half(x1 + x2), half(y1 + y2)];
  return [boxBetween(centre, centre), half(x2 - x1), half(y2 - y1)];
}

export const drawEllipse = (surface: Surface, box: Box): void =>
  drawCorners(surface, ...ellipseIn(box));

export const fillEllipse = (surface: Surface, box: Box): void =>
  fillCorners(surface, ...ellipseIn(box), surface.colour);

function roundedIn({ x1, y1, x2, y2 }: Box, wanted: number): [core: Box, radius: number] {
  const r = Math.min(wanted, half(x2 - x1), half(y2 - y1));
  return [{ x1: x1 + r, y1: y1 + r, x2: x2 - r, y2: y2 - r }, r];
}

export function drawRect(surface: Surface, from: Point, to: Point, radius: number): void {
  if (radius > 0) {
    const box = boxBetween(from, to);
    const [core, r] = roundedIn(box, radius);
    for (const y of [box.y1, box.y2]) surface.fill({ ...core, y1: y, y2: y });
    for (const x of [box.x1, box.x2]) surface.fill({ ...core, x1: x, x2: x });
    drawCorners(surface, core, r, r);
  } else {
    const corners: Point[] = [from, [to[0], from[1]], to, [from[0], to[1]]];
    corners.forEach((corner, at) => surface.fill(boxBetween(corner, corners[(at + 1) % 4])));
  }
}

export function fillRect(surface: Surface, box: Box, radius: number, colour: number): void {
  if (radius <= 0) return surface.fill(box, colour);
  const [core, r] = roundedIn(box, radius);
  surface.fill({ ...box, y1: core.y1, y2: core.y2 }, colour);
  fillCorners(surface, core, r, r, colour);
}

/** Where the edges cross a row, from left to right, and which way each winds. */
function crossingsOf(corners: Point[], y: number): { x: number; turn: number }[] {
  return corners
    .flatMap(([ax, ay], at) => {
      const [bx, by] = corners.at(at - 1)!;
      if (ay <= y === by <= y) return [];
      // The board takes an edge one sixteenth high to wind backwards.
      const turn = by - ay > 1 ? 1 : -1;
      return [{ x: ax + Math.trunc(((y - ay) * (bx - ax)) / (by - ay)), turn }];
    })
    .sort((a, b) => a.x - b.x);
}

/** Fills by the non-zero rule, and leaves out the right and bottom edges. */
export function fillPolygon(surface: Surface, corners: Point[]): void {
  for (let y = surface.clip.y1; y <= surface.clip.y2; y++) {
    const crossings = crossingsOf(corners, y * SUBPIXELS);
    let [x1, winding] = [0, 0];
    crossings.forEach(({ x, turn }, at) => {
      const column = (x + SUBPIXELS - 1) >> 4;
      if (!winding) x1 = column;
      winding += turn;
      if (!winding || at === crossings.length - 1)
        surface.fill({ x1, y1: y, x2: column - 1, y2: y });
    });
  }
}
