// Keeps the simulator in step with the user's files, and shows it their mistakes.
import { explain } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { machineIn } from '../../node/program/machine.ts';
import { Background } from '../../node/server/background.ts';
import type { Simulator, Subject } from '../../node/server/index.ts';
import { Reloader, type Loaded } from '../../node/server/watch.ts';
import { notice } from '../../node/session/session.ts';
import { loadSetup } from '../load-setup.ts';
import { DEFAULT_CONFIG, type SetupOptions } from '../options.ts';
import { warn } from '../warn.ts';

export interface Project extends SetupOptions {
  /** A machine's file, in place of the console. */
  file?: string;
}

/** Either a subject or an error. */
interface Attempt {
  time: number;
  files: string[];
  subject?: Subject;
  error?: unknown;
}

/** Such as `src/game.ts:12: …`. */
const PLACE_IN_CODE = /^.*(\.[cm]?[jt]sx?|[jt]sconfig.*\.json):\d+/;

async function subjectOf({ file, ...options }: Project, files: string[]): Promise<Subject> {
  if (file) {
    const { bundleProgram } = await import('../../node/program/bundle.ts');
    const program = await bundleProgram(file);
    files.push(...program.files);
    machineIn(program);
    return { program };
  }
  const setup = await loadSetup(options, { onLevel: (path) => files.push(path) });
  files.push(...Object.values(setup.programs ?? {}).flatMap((program) => program.files));
  return { setup };
}

async function attempt(project: Project): Promise<Attempt> {
  // A config file that appears later counts too.
  const [time, files] = [Date.now(), [project.file ?? project.config ?? DEFAULT_CONFIG]];
  try {
    return { time, files, subject: await subjectOf(project, files) };
  } catch (error) {
    return { time, files, error };
  }
}

/** A mistake in the user's code waits for the page. Any other, such as a wrong path, is thrown. */
export async function loadFirst(project: Project): Promise<Attempt> {
  const first = await attempt(project);
  const { subject, error } = first;
  if (subject || (error instanceof UserError && PLACE_IN_CODE.test(error.message))) return first;
  throw error;
}

/** The built-in games are known to build. */
const isUsers = (subject: Subject): boolean => 'program' in subject || !!subject.setup.programs;

/** Returns a function that stops. */
export async function keepLoaded(
  simulator: Simulator,
  project: Project,
  first: Attempt,
): Promise<() => Promise<unknown>> {
  const checker = new Background<Subject, string | undefined>(
    new URL('./pico-check.ts', import.meta.url),
  );
  let latest: Subject | undefined;
  let printed: string | undefined;

  async function checkForPico(subject: Subject): Promise<void> {
    // The user is waiting for the charts, and the two would compete.
    await simulator.drawn();
    const refusal = await checker.do(subject, () => subject === latest).catch(String);
    if (!refusal || subject !== latest) return;
    simulator.report('pico', notice('warning', `The Pico build would refuse this:\n${refusal}`));
  }

  function mistakeIn({ subject, error }: Attempt): string | undefined {
    try {
      if (subject) return void simulator.load(subject);
    } catch (thrown) {
      error = thrown;
    }
    return error instanceof UserError ? error.message : String(error);
  }

  function take(loaded: Attempt): Loaded {
    const mistake = mistakeIn(loaded);
    if (mistake && mistake !== printed) console.error(`error: ${mistake}`);
    printed = mistake;
    simulator.report('load', mistake ? notice('error', mistake) : undefined);
    simulator.report('pico');
    latest = mistake ? undefined : loaded.subject;
    if (latest && isUsers(latest)) void checkForPico(latest);
    const { files } = loaded;
    return { files, hasFailed: !latest, isBlind: !latest && files.length === 1 };
  }

  const reloader = new Reloader(
    async () => take(await attempt(project)),
    (error) =>
      warn(`A saved file may go unnoticed, since it cannot be watched: ${explain(error)}.`),
  );
  await reloader.follow(take(first), first.time);
  return () => Promise.all([reloader.close(), checker.close()]);
}
