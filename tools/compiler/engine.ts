// Sets Node up for a build, which runs a great deal of code for a few seconds and then no more.
import { setFlagsFromString } from 'node:v8';

/** As they are during a build, and otherwise. V8's optimiser would take longer than it saves. */
const FLAGS = [
  ['--no-turbo-inlining', '--turbo-inlining'],
  // Later versions lack this flag, and have a quicker optimiser to start with.
  ...(process.version.startsWith('v20.')
    ? [['--interrupt-budget=400000', '--interrupt-budget=67584']]
    : []),
];

/** A process that builds more often than this gets its optimiser's worth. */
const TUNED_BUILDS = 5;
let builds = 0;
let isTuned = false;

export async function withEngineTuned<T>(build: () => Promise<T>): Promise<T> {
  if (isTuned || ++builds > TUNED_BUILDS || process.env.STATECADE_DEBUG) return build();
  isTuned = true;
  // Node would read the source map of each of Babel's files.
  const hadMaps = !!process.sourceMapsEnabled;
  process.setSourceMapsEnabled(false);
  for (const [flag] of FLAGS) setFlagsFromString(flag);
  try {
    return await build();
  } finally {
    isTuned = false;
    process.setSourceMapsEnabled(hadMaps);
    for (const [, flag] of FLAGS) setFlagsFromString(flag);
  }
}
