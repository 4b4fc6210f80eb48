// Random machines on Espruino for Linux, several to a module: most of a module is the runtime, and
// that is then built once for all of them.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { statesOf } from '../../../tools/chart/model.ts';
import { rivalFaults } from '../../../tools/compiler/check/rivals.ts';
import { stateFaults } from '../../../tools/compiler/check/states.ts';
import { tokenise } from '../../../tools/compiler/espruino/tokens.ts';
import { builtModule, DRIVER, makerIn, planOf, withImports } from './compare.ts';
import { expectAgreement, expectedOf } from './differential.ts';
import { machines, PLAN, steps } from './random-machine.ts';

const PATIENCE_MS = 120_000;
/** A build's heap is over a thousand times its source, and machines that force a table are long. */
const MOST_CHARACTERS = 200_000;

/** The one refusal that a random machine can earn, for a chart that XState itself gets wrong. */
function isRefused(source) {
  const names = source.match(/(?<=const )\w+(?= = base\.)/g);
  return makerIn(`${withImports(source)}const make = [${names}];`)
    .flatMap(({ root }) =>
      statesOf(root).flatMap((node) => [...stateFaults(node), ...rivalFaults(node)]),
    )
    .some(({ problem }) => problem.includes('no valid state'));
}

/** Programs with the prelude and the options of the first, each with XState's trace. */
async function programsFor(seed, size) {
  const programs = [];
  for (let draw = 0, length = 0; programs.length < size && length < MOST_CHARACTERS; draw++) {
    const drawing = { seed: seed * 1e4 + draw, numRuns: 1, unbiased: true };
    const [[program, inputs]] = fc.sample(fc.tuple(machines, steps), drawing);
    const first = programs[0] ?? program;
    const isLike = ['prelude', 'lean', 'alwaysTable'].every((key) => program[key] === first[key]);
    if (!isLike || isRefused(program.source)) continue;
    const { lean } = program;
    const expected = await expectedOf(program.source, inputs, { ...PLAN, lean });
    if (!expected) continue;
    programs.push({ ...program, inputs, expected });
    length += program.definitions(0).length;
  }
  return programs;
}

function sourceFor(programs) {
  if (programs.length === 1) return programs[0].source;
  const definitions = programs.map((program, at) => program.definitions(at)).join('');
  const names = programs.map((_, at) => `machine${at}`);
  return `${programs[0].prelude}${definitions}let machine = machine0;
    global.choose = (at) => { machine = [${names}][at]; kept.splice(0); };`;
}

/** The module runs from RAM, as flash on Linux is a slow file. */
const mainFor = (plans, first) => `var chosen = ${first};
(function () {
  var world, wait = setTimeout, fs = require('fs'), plans = ${JSON.stringify(plans)};
  var later = (work) => Promise.resolve().then(() => wait(work, 0));
  // The module keeps the globals that it finds as it loads.
  ['setTimeout', 'clearTimeout'].forEach((name) => (global[name] = (a, b) => world[name](a, b)));
  global.Date = { now: () => world.Date.now() };
  Modules.addCached('driver', fs.readFile('driver'));
  Modules.addCached('chart', fs.readFile('chart'));
  function run() {
    if (chosen === plans.length) return quit();
    world = require('driver').createWorld((line) => {
      print(chosen + line);
      if (line.includes('"END"')) later(() => (chosen++, run()));
    });
    global.log = world.log;
    global.burn = world.burn;
    if (global.choose) choose(chosen);
    require('driver').drive(world, require('chart').createActor, plans[chosen], later);
  }
  run();
})();`;

/** A trace for each plan. Whatever else the interpreter prints, such as an error, is part of it. */
function tracesOn(binary, bytes, plans) {
  const cwd = mkdtempSync(join(tmpdir(), 'statecade-batch-'));
  const traces = [];
  try {
    writeFileSync(join(cwd, 'chart'), bytes);
    writeFileSync(join(cwd, 'driver'), DRIVER);
    // An error ends the run, and the next one starts after the plan that failed.
    while (traces.length < plans.length) {
      const first = traces.length;
      writeFileSync(join(cwd, 'main.js'), mainFor(plans, first));
      const options = { cwd, encoding: 'latin1', timeout: PATIENCE_MS, maxBuffer: 2 ** 28 };
      const { stdout } = spawnSync(resolve(binary), ['main.js'], options);
      traces.push([]);
      for (const line of stdout.slice(stdout.search(/\d+@\[|Uncaught/)).split(/\r?\n/)) {
        const [, index, observed] = /(\d+)@(\[.*)/.exec(line) ?? [];
        if (index || line.trim())
          (traces[index ?? traces.length - 1] ??= []).push(observed ?? line);
      }
    }
    return traces;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Gives each program, with a `failure` if its trace differs as text or tokenised. */
export async function compareBatch(binary, seed, size) {
  const programs = await programsFor(seed, size);
  const { lean } = programs[0];
  const code = await builtModule(sourceFor(programs), programs[0]);
  const plans = programs.map(({ inputs }) => planOf(inputs, { ...PLAN, lean }));
  const runs = [Buffer.from(code, 'latin1'), tokenise(code)].map((bytes) =>
    tracesOn(binary, bytes, plans),
  );
  return programs.map((program, at) => {
    try {
      for (const traces of runs) expectAgreement(traces[at], program.expected);
      return program;
    } catch (failure) {
      return { ...program, failure };
    }
  });
}
