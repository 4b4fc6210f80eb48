// ELK does not know of the text at the top of a compound state, so room is found for it afterwards.
import { crosses } from './geometry.ts';
import type { Layout } from './placed.ts';

const STEP = 10;

/** An arrow from a state to its own child sets out below the state's text, and not above it. */
export function startBelowHeaders({ states, arrows }: Layout): void {
  const byId = new Map(states.map((placed) => [placed.state.id, placed]));
  for (const placed of arrows) {
    const source = byId.get(placed.arrow.source);
    const [start, next] = placed.route;
    if (!source || !next) continue;
    const { y, height } = source.header;
    if (Math.abs(start.y - y) < 1 && next.y > y + height) {
      placed.route[0] = { x: start.x, y: y + height };
      placed.isInner = true;
    }
  }
}

/** Slides each header to the right until no arrow crosses it. Returns the width that states lack. */
export function fitHeaders({ states, arrows }: Layout): [id: string, lack: number][] {
  const spans = arrows.map(({ route }) => {
    const heights = route.map(({ y }) => y);
    return { route, top: Math.min(...heights), bottom: Math.max(...heights) };
  });
  return states
    .filter(({ state }) => state.children.length)
    .flatMap(({ state, box, header }): [string, number][] => {
      const { y, height } = header;
      const level = spans.filter(({ top, bottom }) => top < y + height && y < bottom);
      while (level.some(({ route }) => crosses(route, header))) header.x += STEP;
      const lack = Math.ceil(header.x + header.width - box.x - box.width);
      return lack > 0 ? [[state.id, lack]] : [];
    });
}
