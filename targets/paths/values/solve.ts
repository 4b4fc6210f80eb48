// Finds where a comparison changes its outcome, by straight lines and by halves.
import type { Range } from './spots.ts';

const MOST_TRIES = 16;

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
      } else {
        const [far, near] = [points[0], points.at(-1)!].sort(
          ([, a], [, b]) => Math.abs(b) - Math.abs(a),
        );
        x = snap(crossing(far, near) + Math.sign(near[0] - far[0]) * step * 4 ** tries);
      }
      const gap = Number.isFinite(x) && !points.some(([it]) => it === x) ? gapAt(x) : NaN;
      if (!Number.isFinite(gap)) break;
      points.push([x, gap]);
    }
    return [];
  }
  return [...new Set([...edgeOf((gap) => gap > 0), ...edgeOf((gap) => gap >= 0)])];
}
