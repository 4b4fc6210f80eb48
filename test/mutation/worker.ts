// Runs tests against one mutant at a time. Each gets a new evaluation of the bundle.
import { createRequire } from 'node:module';
import { compileFunction, createContext, Script } from 'node:vm';
import { watchParts } from './chart-parts.ts';
import { assertionsMade, collect } from './jest-shim.ts';

const NO_MUTANT = -1;
const require = createRequire(import.meta.url);
const [context, call] = [createContext(), new Script('work()')];
let script;

/** Node can interrupt a loop only in what a vm script calls. */
function within(ms, work) {
  context.work = work;
  return call.runInContext(context, { timeout: Math.ceil(ms), displayErrors: false });
}

/** Far longer than a busy computer needs, so that only a loop runs into it. */
const limitFor = (ms) => 700 + 8 * ms;
const isTimeOut = (error) => error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';

function evaluate(mutant, cover) {
  const exports = {};
  script(exports, require, mutant, cover);
  within(mutant === NO_MUTANT ? 60_000 : limitFor(0), exports.loadMachines);
  const loaded = {};
  const testsOf = (file, ms) =>
    (loaded[file] ??= within(limitFor(ms), () => collect(exports.files[file])));
  const run = async ({ file, index, ms, loadMs }) => {
    for (const step of testsOf(file, loadMs)[index]?.steps ?? []) await within(limitFor(ms), step);
  };
  return { files: Object.keys(exports.files), testsOf, run };
}

/** Runs every test on the unmutated code, and notes what each one reaches and costs. */
async function survey({ code }) {
  script = compileFunction(code, ['exports', 'require', 'ACTIVE', 'COVER']);
  let covered = new Set();
  const cover = (...reached) => {
    for (const idOrPart of reached) covered.add(idOrPart);
  };
  const stopWatching = watchParts(cover);
  const { files, testsOf, run } = evaluate(NO_MUTANT, cover);
  const atLoad = covered;
  const tests = [];
  for (const file of files) {
    const byFile = (covered = new Set());
    const loading = cpuMs();
    const found = testsOf(file, 60_000);
    const loadMs = cpuMs() - loading;
    for (const [index, { title }] of found.entries()) {
      if (title.includes('Pico')) continue;
      covered = new Set(byFile);
      const [from, assertions] = [cpuMs(), assertionsMade()];
      try {
        await run({ file, index, ms: 60_000, loadMs });
      } catch (error) {
        if (error.message === 'NEEDS_PICO') continue;
        return { error: `${file}: "${title}" fails with no mutant.\n${error.stack}` };
      }
      if (assertionsMade() > assertions)
        tests.push({ file, index, title, covered, loadMs, ms: cpuMs() - from });
    }
  }
  stopWatching();
  return { atLoad, tests };
}

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A test that leans on the ones before it fails alone whatever the mutant, which is no kill. */
const soundness = new Map();
async function passesAlone(test) {
  const key = `${test.file} ${test.index}`;
  if (!soundness.has(key)) {
    const alone = evaluate(NO_MUTANT).run({ ...test, ms: 60_000, loadMs: 60_000 });
    soundness.set(key, await alone.then(() => true).catch(() => false));
  }
  return soundness.get(key);
}

async function attempt({ id, tests }) {
  let mutated;
  try {
    mutated = evaluate(id);
  } catch (error) {
    return { status: isTimeOut(error) ? 'timed out' : 'did not load' };
  }
  for (const [at, test] of tests.entries()) {
    try {
      await mutated.run(test);
    } catch (error) {
      if (await passesAlone(test)) return { status: isTimeOut(error) ? 'timed out' : 'killed', at };
    }
  }
  return { status: 'survived' };
}

// XState reports a broken actor again from a timer, when its mutant is long gone.
process.on('uncaughtException', () => {});
process.on('disconnect', () => process.exit());
process.on('message', (job) =>
  (job.code ? survey(job) : attempt(job)).then(
    // The pause lets those timers go, and the machines that they hold.
    (answer) => setImmediate(() => process.send(answer)),
    (error) => process.send({ error: error.stack }),
  ),
);
