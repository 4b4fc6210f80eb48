// Keeps the simulator in step with the user's files, and shows it their mistakes.
import { machinesUnder } from '../../../tools/chart/model.ts';
import { explain } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { missingActionsIn, warningsOf } from '../../node/missing-actions.ts';
import { Background } from '../../node/server/background.ts';
import type { Simulator } from '../../node/server/index.ts';
import { Reloader, type Loaded } from '../../node/server/watch.ts';
import type { Made } from '../../node/session/offers.ts';
import { notice, type Session } from '../../node/session/session.ts';
import type { Project, SessionOptions } from '../../project/project.ts';
import { LastTest } from '../last-test.ts';
import { loadProject } from '../load-project.ts';
import { DEFAULT_CONFIG, type SetupOptions } from '../options.ts';
import { warn } from '../warn.ts';
import type { BuildJob } from './build-job.ts';
import { Offerer } from './offers.ts';

interface Given extends SetupOptions {
  /** A machine's file, in place of the console. */
  file?: string;
}

/** Either a project or an error. */
interface Attempt {
  time: number;
  files: string[];
  project?: Project;
  error?: unknown;
}

/** Such as `src/game.ts:12: …`. */
const PLACE_IN_CODE = /^.*(\.[cm]?[jt]sx?|[jt]sconfig.*\.json):\d+/;
/** In Studio's JSON, which a config's mistakes resemble. */
const PLACE_IN_CHART = /\.json, line \d+/i;

async function attempt({ file, ...options }: Given): Promise<Attempt> {
  // A config file that appears later counts too.
  const [time, files] = [Date.now(), [file ?? options.config ?? DEFAULT_CONFIG]];
  try {
    const project = await loadProject(file, options, { onLevel: (path) => files.push(path) });
    await project.load().finally(() => files.push(...project.sourceFiles));
    return { time, files, project };
  } catch (error) {
    return { time, files, error };
  }
}

async function loadNow(given: Given): Promise<Project> {
  const { project, error } = await attempt(given);
  if (project) return project;
  throw error;
}

/** A mistake in the user's code waits for the page. Any other, such as a wrong path, is thrown. */
export async function loadFirst(given: Given): Promise<Attempt> {
  const first = await attempt(given);
  const { project, error } = first;
  const places = given.file ? [PLACE_IN_CODE, PLACE_IN_CHART] : [PLACE_IN_CODE];
  const hasPlace = error instanceof UserError && places.some((it) => it.test(error.message));
  if (project || hasPlace) return first;
  throw error;
}

/** Returns a function that stops. */
export async function keepLoaded(
  simulator: Simulator,
  given: Given,
  first: Attempt,
  options: SessionOptions,
): Promise<() => Promise<unknown>> {
  const builder = new Background<BuildJob, Made>(new URL('./build-job.ts', import.meta.url));
  const offerer = new Offerer(simulator, builder, () => loadNow(given), options.input);
  const lastTest = new LastTest(given.file, given.config);
  const showTest = (): void => simulator.showTest(lastTest.read());
  const stopShowing = lastTest.watch(showTest);
  let latest: Project | undefined;
  let session: Session | undefined;
  let printed: string | undefined;
  let warned: string | undefined;

  async function checkBuild(project: Project): Promise<void> {
    // The user is waiting for the charts, and the two would compete.
    await simulator.drawn();
    const refusal = await builder
      .do({ entry: project.entry }, () => project === latest)
      .then((made) => made && 'problem' in made && made.problem, String);
    if (!refusal || project !== latest) return;
    simulator.report(
      'pico',
      notice('warning', `The ${project.board.name} build would refuse this:\n${refusal}`),
    );
    offerer.withdraw(project.board.key, refusal);
  }

  async function warnOfActions(project?: Project): Promise<void> {
    const machines = project ? machinesUnder((await project.charts())[0]) : [];
    const text = warningsOf(missingActionsIn(machines)).join('\n');
    if (text && text !== warned) warn(text);
    warned = text;
    simulator.report('actions', text ? notice('warning', text) : undefined);
  }

  async function mistakeIn({ project, error }: Attempt): Promise<string | undefined> {
    try {
      if (project)
        return void simulator.open((session = await project.openSession(options, session)));
    } catch (thrown) {
      error = thrown;
    }
    return error instanceof UserError ? error.message : String(error);
  }

  async function take(loaded: Attempt): Promise<Loaded> {
    const mistake = await mistakeIn(loaded);
    if (mistake && mistake !== printed) console.error(`error: ${mistake}`);
    printed = mistake;
    simulator.report('load', mistake ? notice('error', mistake) : undefined);
    simulator.report('pico');
    showTest();
    latest = mistake ? undefined : loaded.project;
    offerer.follow(latest, mistake);
    await warnOfActions(latest);
    // The built-in games are known to build.
    if (latest?.sourceFiles.length) void checkBuild(latest);
    const { files } = loaded;
    return { files, hasFailed: !latest, isBlind: !latest && files.length === 1 };
  }

  const reloader = new Reloader(
    async () => take(await attempt(given)),
    (error) =>
      warn(`A saved file may go unnoticed, since it cannot be watched: ${explain(error)}.`),
  );
  await reloader.follow(await take(first), first.time);
  return () => {
    stopShowing();
    return Promise.all([reloader.close(), builder.close()]);
  };
}
