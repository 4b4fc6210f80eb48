import { bestLayout, scaleToFit } from '../../../../tools/chart/diagram/best-layout.ts';
import { crosses, overlaps } from '../../../../tools/chart/diagram/geometry.ts';
import { toSvg } from '../../../../tools/chart/diagram/svg.ts';
import { statesOf, transitionId, transitionsOf } from '../../../../tools/chart/model.ts';
import { builtIn, player } from './machines.ts';

const pairs = (items) => items.flatMap((a, i) => items.slice(i + 1).map((b) => [a, b]));
const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});
const holds = (outer, { x, y, width = 0, height = 0 }) =>
  x >= outer.x &&
  y >= outer.y &&
  x + width <= outer.x + outer.width &&
  y + height <= outer.y + outer.height;
const isOnEdge = (point, box) => holds(grown(box, 1), point) && !holds(grown(box, -1), point);
const valuesOf = (svg, attribute) =>
  [...svg.matchAll(new RegExp(` ${attribute}="([^"]*)"`, 'g'))].flatMap(([, list]) =>
    list.split(' '),
  );

describe.each([...builtIn, player].map((machine) => [machine.id, machine]))('%s', (_, machine) => {
  let layout;
  let texts;
  const boxOf = (id) => layout.states.find(({ state }) => state.id === id).box;

  beforeAll(async () => {
    layout = await bestLayout(machine);
    texts = [
      ...layout.states.map(({ state, header }) => ({ name: state.id, box: header })),
      ...layout.arrows.map(({ arrow, label }) => ({ name: arrow.ids[0], box: label, arrow })),
    ];
  });

  test('shows every state and every transition', () => {
    const svg = toSvg(machine.id, layout);
    const states = statesOf(machine.root);
    expect(valuesOf(svg, 'data-state')).toEqual(states.map(({ id }) => id));
    expect(new Set(valuesOf(svg, 'data-transitions'))).toEqual(
      new Set(states.flatMap(transitionsOf).map(transitionId)),
    );
  });

  test('keeps states apart, and inside their parents with their text', () => {
    for (const { state, box, header } of layout.states) {
      const inner = state.children.map(({ id }) => boxOf(id));
      expect([header, ...inner].filter((one) => !holds(grown(box, 0.01), one))).toEqual([]);
      expect(pairs(inner).filter(([a, b]) => overlaps(a, b))).toEqual([]);
    }
  });

  test('has no text over other text', () => {
    const clashes = pairs(texts).filter(([a, b]) => overlaps(a.box, b.box));
    expect(clashes.map(([a, b]) => [a.name, b.name])).toEqual([]);
  });

  test('runs each arrow behind its own label, and through no other text', () => {
    const routes = [...layout.arrows, ...layout.starts.map((route) => ({ route, arrow: 'start' }))];
    for (const { route, arrow } of routes) {
      const crossed = texts.filter(({ box }) => crosses(route, grown(box, -1)));
      expect(crossed.map(({ name }) => name)).toEqual(arrow === 'start' ? [] : [arrow.ids[0]]);
    }
  });

  test('leads each arrow from its source to its target', () => {
    const strays = layout.arrows.filter(({ arrow, route, isInner }) => {
      const setsOut = isInner
        ? holds(boxOf(arrow.source), route[0])
        : isOnEdge(route[0], boxOf(arrow.source));
      return !setsOut || !isOnEdge(route.at(-1), boxOf(arrow.target));
    });
    expect(strays).toEqual([]);
  });

  test('can be read whole on a laptop', () => {
    // The console's chart is the largest.
    expect(scaleToFit(layout)).toBeGreaterThan(machine.id === 'console' ? 0.55 : 0.64);
  });
});
