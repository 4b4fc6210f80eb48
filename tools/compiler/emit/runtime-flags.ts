// Which parts of the runtime a program needs: the values of runtime/flags.d.ts.
import type { Features } from '../read/features.ts';
import { canCoexist } from '../read/regions.ts';
import type { Chart } from './chart.ts';

/** Two children with one id can be invoked at once, and the second then takes the first one's place. */
function hasTwins({ nodes }: Chart): boolean {
  const invoked = nodes.flatMap((node) => node.invoke.map(({ id }) => ({ id, node })));
  return invoked.some((one, at) =>
    invoked.slice(0, at).some(({ id, node }) => id === one.id && canCoexist(node, one.node)),
  );
}

/** `calls` holds the runtime's functions that the program is known to reach. */
export function flagsFor(
  features: Features,
  charts: Chart[],
  calls: Set<string>,
): Record<string, boolean> {
  const reaches = (...names: string[]): boolean => names.some((name) => calls.has(name));
  const nodes = charts.flatMap((chart) => chart.nodes);
  const trees = charts.filter((chart) => !chart.isSimple);
  const children = features.refs || reaches('$invoke', '$xFromCallback', '$xFromPromise');
  const disposes = reaches('$xFromCallback', '$xFromPromise', '$xFromTransition');
  return {
    $ANY_OPTIONS: features.anyOptions,
    $CHILDREN: children,
    $DEFERS: reaches('$defer', '$spawner'),
    $DISPOSES: disposes,
    $DYNAMIC: reaches('$perform', '$spawner'),
    $EAGER: features.eager,
    $EMITS: reaches('$emit'),
    $EVENT_NAMES: charts.some((chart) => chart.hearsErrors),
    $EVENTLESS: trees.some((chart) => chart.nodes.some(({ always }) => always?.length)),
    $FAMILY: features.snapshots && features.refs,
    $FINISHES: reaches('$finish'),
    $HISTORY: nodes.some(({ type }) => type === 'history'),
    $LIMITS: charts.some((chart) => chart.limit),
    $LOGS: reaches('$log'),
    $METHODS: features.snapshots || features.refs || features.uses.has('on'),
    $MICROSTEPS: reaches('$raise', '$recheck'),
    $NESTED:
      charts.some(({ machine }) => machine.root.type !== 'compound') ||
      nodes.some(({ path }) => path.length > 1 || path[0]?.includes('.')),
    $ONLY_TABLES: !disposes && charts.every((chart) => chart.isTable),
    $QUEUE: reaches('$defer', '$atStart'),
    $REFS: features.refs,
    $RESTARTS: features.restarts,
    $RESUMES: features.resumes,
    $SHARED: charts.some((chart) => chart.isShared),
    $SNAPSHOTS: features.snapshots,
    $SYNCS: features.uses.has('syncSnapshot'),
    $SYSTEM: features.uses.has('system'),
    $TABLES: charts.some((chart) => chart.isTable),
    $TAGS: nodes.some(({ tags }) => tags.length),
    $TIMERS: reaches('$later', '$cancel'),
    $TWINS: charts.some(hasTwins),
  };
}
