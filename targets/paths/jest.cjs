// `statecade/test`. Jest runs this as it is, so it is plain CommonJS, and the work is done in a child process.
/* global test */
const { spawnSync } = require('node:child_process');
const { join } = require('node:path');

const BIN = join(__dirname, '../../bin/statecade.js');

function explore({
  machine,
  scenarios = [],
  board,
  config,
  seed,
  steps,
  firmware,
  complete,
  cwd,
} = {}) {
  const flags = Object.entries({ for: board, config, seed, steps, firmware })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name}=${value}`);
  if (complete) flags.push('--complete');
  const files = machine === undefined ? scenarios : [machine, ...scenarios];
  const { stdout, stderr, error } = spawnSync(
    process.execPath,
    [BIN, 'test', '--json', ...flags, '--', ...files],
    {
      cwd,
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  if (!stdout) throw new Error(`statecade test could not start: ${error?.message ?? stderr}`);
  return JSON.parse(stdout);
}

function failWith(problems) {
  if (problems.length) throw new Error(problems.join('\n\n'));
}

const textOf = ({ message, command, scenario }) => `${message}\n${command}\n${scenario}`;

function testPaths(options = {}) {
  const report = explore(options);
  const { refusals, failures, deadEnds, obstacles, doubts, warnings, machines } = report;
  // What is not counted is often the reason why the test could not tell.
  const untold = obstacles.length ? [...obstacles, ...doubts] : [];
  test(`the ${report.board} build takes it`, () => failWith(refusals ? [refusals] : []));
  test(`every path runs without an error, and does the same on the ${report.board} build`, () =>
    failWith([...failures, ...deadEnds, ...untold].map(textOf)));
  for (const { id, missed, unreachable } of machines) {
    const title = `${id}: every state and transition is taken`;
    const left = [...unreachable, ...missed];
    const mustFail = options.complete || unreachable.some((part) => part.startsWith('state '));
    if (left.length && !mustFail) test.todo(`${title}, but for ${left.length}`);
    else test(title, () => failWith(left.length ? [`Not taken:\n${left.join('\n')}`] : []));
  }
  for (const { machine, name, status } of report.rules) {
    const title = `${machine}: ${name} (${status})`;
    if (status !== 'proved' && status !== 'held' && status !== 'broken') test.todo(title);
    else test(title, () => failWith(status === 'broken' ? [`The rule "${name}" is broken.`] : []));
  }
  for (const { message } of warnings) test.todo(message.split('\n')[0]);
  if (report.notChecked) test.todo(`Not checked: ${report.notChecked}`);
  return report;
}

module.exports = { explore, testPaths };
