// Has ELK place one version of a chart.
import elkjs, { type ELK, type ElkExtendedEdge, type ElkNode, type LayoutOptions } from 'elkjs';
import type { AnyStateMachine } from 'xstate';
import { largestChild, type Flow } from './flow.ts';
import type { Box, Point } from './geometry.ts';
import { fitHeaders, startBelowHeaders } from './headers.ts';
import { headerSize, labelSize } from './measure.ts';
import { flatten, type Columns, type State } from './model.ts';
import type { Layout, PlacedState } from './placed.ts';
import { sketchOf, type Sketch } from './sketch.ts';

export interface Plan {
  direction: 'DOWN' | 'RIGHT';
  columns: Columns;
  flow: Flow;
}

/** Extra width for a state whose text is wider than its children. */
type Margins = Map<string, number>;

const PADDING = 10;
const MARK_SIZE = 10;
const MOST_PASSES = 6;

const SPACING = {
  'elk.spacing.nodeNode': '12',
  'elk.spacing.edgeNode': '10',
  'elk.spacing.edgeEdge': '12',
  'elk.spacing.edgeLabel': '0',
  'elk.layered.spacing.nodeNodeBetweenLayers': '13',
  'elk.layered.spacing.edgeNodeBetweenLayers': '11',
  'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
};

/** Network simplex packs states best, but its time grows with the square of the size, or worse. */
const PACKED = { 'elk.layered.nodePlacement.strategy': 'NETWORK_SIMPLEX' };
const QUICK = {
  'elk.layered.layering.strategy': 'LONGEST_PATH_SOURCE',
  'elk.layered.nodePlacement.strategy': 'BRANDES_KOEPF',
};

let elk: ELK | undefined;

const markId = (state: State): string => `start of ${state.id}`;
const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<Box>): Box => ({
  x,
  y,
  width,
  height,
});

function nodeOf(state: State, margins: Margins, options: LayoutOptions): ElkNode {
  const header = headerSize(state);
  if (!state.children.length) return { id: state.id, ...header };
  const side = PADDING + (margins.get(state.id) ?? 0) / 2;
  const sides = `left=${side},right=${side},bottom=${PADDING}`;
  const mark = state.initial ? [{ id: markId(state), width: MARK_SIZE, height: MARK_SIZE }] : [];
  return {
    id: state.id,
    layoutOptions: {
      ...SPACING,
      ...options,
      'elk.padding': `[top=${header.height + 10},${sides}]`,
    },
    children: [...mark, ...state.children.map((child) => nodeOf(child, margins, options))],
  };
}

function routeOf({ sections = [] }: ElkExtendedEdge): Point[] {
  return sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
    startPoint,
    ...bendPoints,
    endPoint,
  ]);
}

function placeStates(state: State, node: ElkNode, depth = 0, isRegion = false): PlacedState[] {
  const box = boxOf(node);
  const nodes = (node.children ?? []).filter(({ id }) => id !== markId(state));
  return [
    { state, box, header: { ...box, ...headerSize(state) }, depth, isRegion },
    ...state.children.flatMap((child, i) =>
      placeStates(child, nodes[i], depth + 1, state.kind === 'parallel'),
    ),
  ];
}

async function place(sketch: Sketch, plan: Plan, margins: Margins): Promise<Layout> {
  const { root, arrows, back, isLarge } = sketch;
  const options = isLarge ? QUICK : PACKED;
  const arrowEdges = arrows.map((arrow, i): ElkExtendedEdge => {
    const [from, to] = back.has(arrow)
      ? [arrow.target, arrow.source]
      : [arrow.source, arrow.target];
    // ELK passes over a label that has no text.
    const label = {
      text: 'label',
      ...labelSize(arrow),
      layoutOptions: { 'elk.edgeLabels.inline': 'true' },
    };
    return { id: `arrow ${i}`, sources: [from], targets: [to], labels: [label] };
  });
  const startEdges = flatten(root).flatMap((state) =>
    state.initial
      ? [{ id: `into ${state.id}`, sources: [markId(state)], targets: [state.initial] }]
      : [],
  );
  const rootNode = nodeOf(root, margins, options);
  const foot = rootNode.children?.find(({ id }) => id === largestChild(root)?.id);
  if (foot && plan.flow === 'footed') {
    foot.layoutOptions = {
      ...foot.layoutOptions,
      'elk.layered.layering.layerConstraint': 'LAST_SEPARATE',
    };
  }
  // The package is CommonJS, and its types describe the `default` that it also sets on itself.
  elk ??= new elkjs.default();
  // The root is a node like any other, so that arrows can start from it.
  const graph: ElkNode = await elk.layout({
    id: 'the page',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': plan.direction,
      'elk.hierarchyHandling': 'INCLUDE_CHILDREN',
      'elk.json.shapeCoords': 'ROOT',
      'elk.json.edgeCoords': 'ROOT',
      'elk.padding': '[top=2,left=2,bottom=2,right=2]',
    },
    children: [rootNode],
    edges: [...arrowEdges, ...startEdges],
  });
  const { edges = [], children = [], width = 0, height = 0 } = graph;
  return {
    width,
    height,
    isLarge,
    states: placeStates(root, children[0]),
    arrows: arrows.map((arrow, i) => ({
      arrow,
      route: back.has(arrow) ? routeOf(edges[i]).reverse() : routeOf(edges[i]),
      label: boxOf(edges[i].labels?.[0] ?? {}),
    })),
    starts: edges.slice(arrows.length).map(routeOf),
  };
}

export async function layOut(machine: AnyStateMachine, plan: Plan): Promise<Layout> {
  const sketch = sketchOf(machine, plan.columns, plan.flow);
  const margins: Margins = new Map();
  for (let pass = 1; ; pass++) {
    const layout = await place(sketch, plan, margins);
    startBelowHeaders(layout);
    const lacks = fitHeaders(layout);
    if (!lacks.length || pass === MOST_PASSES) return layout;
    // Half of the new room is on the far side of a crossing arrow, so later passes ask for double.
    for (const [id, lack] of lacks)
      margins.set(id, (margins.get(id) ?? 0) + lack * Math.min(pass, 2));
  }
}
