// Writes a layout as SVG.
import { distance, towards, type Box, type Point } from './geometry.ts';
import type { Layout, PlacedArrow, PlacedState } from './placed.ts';
import { HANGING_INDENT, INSET, LABEL_INSET, TITLE_HEIGHT } from './measure.ts';
import type { Phrase } from './model.ts';
import { STYLE } from './style.ts';
import { CHARACTER_WIDTH, escapeXml, LINE_HEIGHT, type Line } from './text.ts';

type Attributes = Record<string, string | number | undefined>;

const BASELINE = 12.5;
const BEND_RADIUS = 7;
const HEAD = { length: 8, halfWidth: 3.6 };
const MARK_RADIUS = 5;
const PORT_RADIUS = 3;

const round = (value: number): number => Math.round(value * 10) / 10;
const at = ({ x, y }: Point): string => `${round(x)} ${round(y)}`;

function tag(name: string, attributes: Attributes, ...content: string[]): string {
  const list = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? round(value) : escapeXml(value)}"`;
  });
  const opening = name + list.join('');
  return content.length ? `<${opening}>${content.join('')}</${name}>` : `<${opening}/>`;
}

const rect = (className: string, box: Box, rx: number): string =>
  tag('rect', { class: className, ...box, rx });

function text(lines: Line[], { x, y }: Point, indent = 0): string[] {
  return lines.map((line, i) => {
    const words = line.map(({ text, role, event }) =>
      tag('tspan', { class: role, 'data-event': event || undefined }, escapeXml(text)),
    );
    const start = { x: x + (i ? indent * CHARACTER_WIDTH : 0), y: y + i * LINE_HEIGHT + BASELINE };
    return tag('text', start, words.join(' '));
  });
}

const transition = ({ ids, events }: Phrase, ...content: string[]): string =>
  tag('g', { 'data-transitions': ids.join(' '), 'data-events': events.join(' ') }, ...content);

function rows({ state, header }: PlacedState): string[] {
  let y = header.y + TITLE_HEIGHT + 1;
  return state.rows.flatMap((row) => {
    const box = {
      x: header.x + 4,
      y,
      width: header.width - 8,
      height: row.lines.length * LINE_HEIGHT,
    };
    const lines = text(row.lines, { x: header.x + INSET, y }, HANGING_INDENT);
    y += box.height;
    return row.ids.length ? transition(row, rect('row', box, 3), ...lines) : lines;
  });
}

function drawState(placed: PlacedState): string {
  const { state, box, header, depth, isRegion } = placed;
  const nesting = depth ? depth % 2 && state.children.length && 'group' : 'root';
  const ring = { x: box.x + 3, y: box.y + 3, width: box.width - 6, height: box.height - 6 };
  const radius = state.kind === 'history' ? TITLE_HEIGHT / 2 : 8;
  const ruleDepth = state.children.length ? header.height : TITLE_HEIGHT;
  const rule = `M${at({ x: box.x, y: box.y + ruleDepth })}h${round(box.width)}`;
  return tag(
    'g',
    {
      class: [state.kind, nesting, isRegion && 'region'].filter(Boolean).join(' '),
      'data-state': state.id,
    },
    state.description ? tag('title', {}, escapeXml(state.description)) : '',
    rect('box', box, radius),
    state.kind === 'final' ? rect('ring', ring, radius - 3) : '',
    state.rows.length || state.children.length ? tag('path', { class: 'rule', d: rule }) : '',
    ...text([state.title], { x: header.x + INSET, y: header.y + 4 }),
    ...rows(placed),
  );
}

/** The head is a path, since a marker could not be lit with its arrow. */
function drawRoute(points: Point[]): string {
  const route = points.filter((point, i) => !i || distance(point, points[i - 1]) > 0.01);
  if (route.length < 2) return '';
  const [before, tip] = route.slice(-2);
  const bends = route.slice(1, -1).map((corner, i) => {
    const [from, to] = [route[i], route[i + 2]];
    const room =
      to === tip ? Math.max(0, distance(corner, to) - HEAD.length) : distance(corner, to) / 2;
    const radius = Math.min(BEND_RADIUS, distance(from, corner) / 2, room);
    return `L${at(towards(corner, from, radius))}Q${at(corner)} ${at(towards(corner, to, radius))}`;
  });
  const base = towards(tip, before, HEAD.length);
  const spread = HEAD.halfWidth / HEAD.length;
  const wing = (side: number): Point => ({
    x: base.x + side * spread * (tip.y - base.y),
    y: base.y - side * spread * (tip.x - base.x),
  });
  return (
    tag('path', { class: 'route', d: `M${at(route[0])}${bends.join('')}L${at(base)}` }) +
    tag('path', { class: 'head', d: `M${at(tip)}L${at(wing(1))}L${at(wing(-1))}Z` })
  );
}

function drawStart(route: Point[]): string {
  const centre = towards(route[0], route[1], -MARK_RADIUS);
  const mark = tag('circle', { class: 'mark', cx: centre.x, cy: centre.y, r: MARK_RADIUS });
  return tag('g', { class: 'initial' }, drawRoute(route), mark);
}

const drawArrow = ({ arrow, route, label, isInner }: PlacedArrow): string =>
  transition(
    arrow,
    drawRoute(route),
    isInner ? tag('circle', { class: 'port', cx: route[0].x, cy: route[0].y, r: PORT_RADIUS }) : '',
    rect('label', label, 6),
    ...text(arrow.lines, { x: label.x + LABEL_INSET.x, y: label.y + LABEL_INSET.y }),
  );

export function toSvg(name: string, layout: Layout): string {
  const [width, height] = [Math.ceil(layout.width), Math.ceil(layout.height)];
  const parts = [
    tag('style', {}, STYLE),
    ...layout.states.map(drawState),
    ...layout.starts.map(drawStart),
    ...layout.arrows.map(drawArrow),
  ];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    class: 'statechart',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'aria-label': `Statechart of ${name}`,
  };
  return `${tag('svg', attributes, `\n${parts.join('\n')}\n`)}\n`;
}
