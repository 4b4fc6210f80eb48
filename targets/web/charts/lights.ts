// Shows an actor's state, the breakpoints and a test's coverage on a drawing, by classes alone.
import type { ActorView, Breakpoint, ChartCoverage } from '../../node/session/protocol.ts';

const PARTS = '[data-transitions], [data-state]';

/** A transition's id is its state's, `#` and a number. That may hold spaces, so they cannot split them. */
function idsOf(part: Element): string[] {
  const transitions = part.getAttribute('data-transitions');
  return transitions?.split(/(?<=#\d+) /) ?? [part.getAttribute('data-state') ?? ''];
}

function mark(chart: Element, lists: Record<string, string[] | undefined>): void {
  for (const part of chart.querySelectorAll(PARTS)) {
    const ids = idsOf(part);
    for (const [name, list = []] of Object.entries(lists)) {
      part.classList.toggle(
        name,
        ids.some((id) => list.includes(id)),
      );
    }
  }
}

export const light = (chart: Element, actor?: ActorView): void =>
  mark(chart, { active: actor?.active, taken: actor?.taken, refused: actor?.refused });

export const markBreakpoints = (chart: Element, ids: string[]): void =>
  mark(chart, { breakpoint: ids });

export const markCoverage = (chart: Element, coverage?: ChartCoverage): void =>
  mark(chart, { covered: coverage?.taken, missed: coverage?.missed });

/** What a click asks for. The machine's own box is only the background. */
export function breakpointAt(
  target: Element,
  machine: string,
): { breakpoint: Omit<Breakpoint, 'label'>; on: boolean } | undefined {
  const part = target.closest(PARTS);
  if (!part || part.matches('.root')) return undefined;
  const breakpoint = { machine, ids: idsOf(part) };
  return { breakpoint, on: !part.matches('.breakpoint') };
}
