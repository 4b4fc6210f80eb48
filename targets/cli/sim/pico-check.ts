// Runs on another thread: says what the Pico build would refuse, if anything.
import { projectOf } from '../../project/index.ts';
import type { Entry } from '../../project/project.ts';

export default (entry: Entry): Promise<string | void> =>
  projectOf(entry)
    .check()
    .catch((error: Error) => error.message);
