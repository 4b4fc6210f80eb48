// Which parts of the runtime a program needs: what it reads as `$HAS`.
import type { Features } from '../read/features.ts';
import type { Chart } from './chart.ts';
import { invokedTwice } from './instances.ts';

/** `calls` holds the runtime's functions that the program is known to reach. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `$HAS` takes its type from here.
export function flagsFor(features: Features, charts: Chart[], calls: Set<string>) {
  const reaches = (...names: string[]): boolean => names.some((name) => calls.has(name));
  const nodes = charts.flatMap((chart) => chart.nodes);
  const children = features.refs || reaches('$invoke', '$xFromCallback', '$xFromPromise');
  const disposes = reaches('$xFromCallback', '$xFromPromise', '$xFromTransition');
  return {
    ANY_OPTIONS: features.anyOptions,
    CHILDREN: children,
    DEFERS: reaches('$defer', '$spawner'),
    DISPOSES: disposes,
    DYNAMIC: reaches('$perform', '$spawner'),
    EAGER: features.eager,
    EMITS: reaches('$emit'),
    EVENT_NAMES: charts.some((chart) => chart.hearsErrors),
    EVENTLESS: charts.some(
      (chart) => !chart.isSimple && chart.nodes.some(({ always }) => always?.length),
    ),
    FAMILY: features.snapshots && features.refs,
    FINISHES: reaches('$finish'),
    HISTORY: nodes.some(({ type }) => type === 'history'),
    LIMITS: charts.some((chart) => chart.limit),
    LOGS: reaches('$log'),
    METHODS: features.snapshots || features.refs || features.uses.has('on'),
    MICROSTEPS: reaches('$raise', '$recheck'),
    NESTED:
      charts.some(({ machine }) => machine.root.type !== 'compound') ||
      nodes.some(({ path }) => path.length > 1 || path[0]?.includes('.')),
    ONLY_TABLES: !disposes && charts.every((chart) => chart.isTable),
    QUEUE: reaches('$defer', '$atStart'),
    REFS: features.refs,
    RESTARTS: features.restarts,
    RESUMES: features.resumes,
    SHARED: charts.some((chart) => chart.isShared),
    SNAPSHOTS: features.snapshots,
    SYNCS: features.uses.has('syncSnapshot'),
    SYSTEM: features.uses.has('system'),
    TABLES: charts.some((chart) => chart.isTable),
    TAGS: nodes.some(({ tags }) => tags.length),
    TIMERS: reaches('$later', '$cancel'),
    // The second child with an id takes the place of the first.
    TWINS: charts.some((chart) => invokedTwice(chart.nodes, 'id').length),
  };
}
