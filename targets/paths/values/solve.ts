// Finds where a comparison changes its outcome, by straight lines and by halves.
import type { Range } from './spots.ts';

const MOST_TRIES = 28;

type Point = [x: number, gap: number];

const crossing = ([x0, gap0]: Point, [x1, gap1]: Point): number =>
  x0 - (gap0 * (x1 - x0)) / (gap1 - gap0);

/**
 * The values on each side of where `gapAt` becomes 0, and of where it ceases to be. It gives the
 * left operand less the right, or NaN if they were not compared. `known` are two values with other gaps.
 */
export function solve(gapAt: (x: number) => number, known: number[], range: Range): number[] {
  const { min, max, step } = range;
  const snap = (x: number): number =>
    Math.min(max, Math.max(min, +(Math.round(x / step) * step).toPrecision(12) || 0));
  const points = known.map((x): Point => [x, gapAt(x)]);

  /** With all gaps on one side: on past the least, or around it if it lies in a dip, as with `Math.abs`. */
  function towardZero(tries: number): number {
    const sizes = points.map(([, gap]) => Math.abs(gap));
    const at = sizes.indexOf(Math.min(...sizes));
    const [near] = points[at];
    const [far, other] = [points[at - 1], points[at + 1]]
      .filter(Boolean)
      .sort(([a], [b]) => Math.abs(b - near) - Math.abs(a - near));
    const beyond = snap(crossing(far, points[at]) + Math.sign(near - far[0]) * step * 4 ** tries);
    return other || beyond === near ? snap((near + far[0]) / 2) : beyond;
  }

  function edgeOf(holds: (gap: number) => boolean): number[] {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      points.sort(([a], [b]) => a - b);
      const at = points.findIndex(([, gap], n) => n && holds(gap) !== holds(points[n - 1][1]));
      let x: number;
      if (at > 0) {
        const [[low], [high]] = [points[at - 1], points[at]];
        if (high - low < 1.5 * step) return [low, high];
        // A straight line is slow on a curve or on stairs.
        const aim = tries > 2 ? (low + high) / 2 : crossing(points[at - 1], points[at]);
        x = snap(Math.min(high - step, Math.max(low + step, aim)));
      } else x = towardZero(tries);
      const gap = Number.isFinite(x) && !points.some(([it]) => it === x) ? gapAt(x) : NaN;
      if (!Number.isFinite(gap)) break;
      points.push([x, gap]);
    }
    return [];
  }
  return [...new Set([...edgeOf((gap) => gap > 0), ...edgeOf((gap) => gap >= 0)])];
}
