// npm run mutate -- [--survivors] [--budget seconds] [part of a path …]
import { fork } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle } from './bundle.ts';
import { instrument } from './instrument.ts';
import { createOrder, keyOf } from './order.ts';

const RESULTS = 'node_modules/.cache/statecade/mutants.json';
const STATUSES = ['killed', 'timed out', 'did not load', 'survived', 'not run'];
const LOWEST_PERCENT = 90;

const { values, positionals } = parseArgs({
  options: { survivors: { type: 'boolean' }, budget: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const results = existsSync(RESULTS) ? JSON.parse(readFileSync(RESULTS, 'utf8')) : {};
const statusOf = ({ key }) => results[key]?.status ?? 'not run';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function save() {
  mkdirSync(dirname(RESULTS), { recursive: true });
  writeFileSync(RESULTS, JSON.stringify(results, null, 1));
}

const worker = fork(new URL('worker.ts', import.meta.url), {
  serialization: 'advanced',
  stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
});
worker.on('exit', () => fail('The worker died. Add --survivors to carry on from here.'));
process.on('exit', () => worker.kill());

async function ask(job) {
  worker.send(job);
  const answer = await new Promise((resolve) => worker.once('message', resolve));
  return answer.error ? fail(answer.error) : answer;
}

const { mutants, sources } = await instrument();
const chosen = mutants.filter(
  ({ file }) => !positionals.length || positionals.some((part) => file.includes(part)),
);
if (!chosen.length) fail(`No file in machines/ matches ${positionals.join(' or ')}.`);
if (!(values.budget > 0)) fail('--budget is the seconds of tests for one mutant, such as 5.');
const isOpen = (mutant) => ['survived', 'not run'].includes(statusOf(mutant));
const queue = values.survivors ? chosen.filter(isOpen) : chosen;

const survey = await ask({ code: await bundle(sources) });
console.error(`${survey.tests.length} tests pass with no mutant. Trying ${queue.length} mutants.`);
const order = createOrder(mutants, survey, 1000 * values.budget);

for (const [done, mutant] of queue.entries()) {
  const tests = order.testsFor(mutant, results[mutant.key]?.by);
  const { status, at } = await ask({
    id: mutant.id,
    tests: tests.map(({ file, index, ms, loadMs }) => ({ file, index, ms, loadMs })),
  });
  const killer = tests[at];
  if (killer) order.noteKill(mutant, killer);
  results[mutant.key] = { status, by: killer && keyOf(killer) };
  if (done % 50 === 49) {
    console.error(`${done + 1} of ${queue.length}`);
    save();
  }
}
save();

const having = (status) => chosen.filter((mutant) => statusOf(mutant) === status);
for (const { name } of having('survived')) console.log(name);
console.log();
for (const status of STATUSES) console.log(`${having(status).length}`.padStart(6), status);
const percent = (100 * chosen.filter((mutant) => !isOpen(mutant)).length) / chosen.length;
console.log(`${percent.toFixed(1)} % of ${chosen.length} mutants were caught.`);
process.exit(percent < LOWEST_PERCENT ? 1 : 0);
