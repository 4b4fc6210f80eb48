import type { Size } from './text.ts';

export interface Point {
  x: number;
  y: number;
}

export type Box = Point & Size;

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Routes are orthogonal, so each stretch is a box with no thickness. */
export const crosses = (route: Point[], box: Box): boolean =>
  route.slice(1).some((to, i) => {
    const from = route[i];
    const corner = { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) };
    const size = { width: Math.abs(from.x - to.x), height: Math.abs(from.y - to.y) };
    return overlaps({ ...corner, ...size }, box);
  });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The point that is `length` along the way from one point to another. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
