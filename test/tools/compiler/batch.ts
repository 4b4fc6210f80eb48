// Random machines on Espruino for Linux or the watch's emulator, several to a module: most of a
// module is the runtime, and that is then built once for all of them.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { EmulatedBoard, OPEN_CONSOLE } from '../../../targets/banglejs2/board/emulator/board.ts';
import { statesOf } from '../../../tools/chart/model.ts';
import { rivalFaults } from '../../../tools/compiler/check/rivals.ts';
import { stateFaults } from '../../../tools/compiler/check/states.ts';
import { tokenise } from '../../../tools/compiler/espruino/tokens.ts';
import { textFile } from '../../targets/pico/interpreter/interpreter.ts';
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

const mainFor = (plans, first) => `var chosen = ${first};
(function () {
  var world, wait = setTimeout, plans = ${JSON.stringify(plans)};
  var later = (work) => Promise.resolve().then(() => wait(work, 0));
  // The module keeps the globals that it finds as it loads.
  ['setTimeout', 'clearTimeout'].forEach((name) => (global[name] = (a, b) => world[name](a, b)));
  global.Date = { now: () => world.Date.now() };
  if (global.loadModules) loadModules();
  require('chart');
  function run() {
    if (chosen === plans.length) return global.quit && quit();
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

/** Gives what `main` prints. The modules run from RAM, as flash on Linux is a slow file. */
export const onLinux = (binary) => (modules, main) => {
  const cwd = mkdtempSync(join(tmpdir(), 'statecade-batch-'));
  // At the end of its input the interpreter reads garbage, so it gets one that cannot be read.
  const stdio = [openSync(devNull, 'w'), 'pipe', 'pipe'];
  try {
    const loads = modules.map(({ name, bytes }) => {
      writeFileSync(join(cwd, name), bytes);
      return `Modules.addCached('${name}', require('fs').readFile('${name}'));`;
    });
    writeFileSync(join(cwd, 'main.js'), `function loadModules() { ${loads.join('')} }${main}`);
    const options = { cwd, stdio, encoding: 'latin1', timeout: PATIENCE_MS, maxBuffer: 2 ** 28 };
    return spawnSync(resolve(binary), ['main.js'], options).stdout;
  } finally {
    closeSync(stdio[0]);
    rmSync(cwd, { recursive: true });
  }
};

export const onWatch = (emulator) => (modules, main) => {
  let printed = '';
  const board = new EmulatedBoard(emulator, { onText: (text) => (printed += text) });
  // A random machine may take hundreds of steps at once.
  board.hardware.patience = 10;
  board.install([...modules, textFile('.bootcde', OPEN_CONSOLE + main)]);
  try {
    board.powerOn();
    board.advance(PATIENCE_MS);
  } catch (error) {
    printed += `\nUncaught ${error.message}`;
  }
  return printed;
};

/** A trace for each plan. Whatever else the interpreter prints, such as an error, is part of it. */
function tracesOn(run, bytes, plans) {
  const modules = [textFile('driver', DRIVER), { name: 'chart', bytes }];
  const traces = [];
  // An error ends the run, and the next one starts after the plan that failed.
  while (traces.length < plans.length) {
    const printed = run(modules, mainFor(plans, traces.length));
    traces.push([]);
    for (const line of printed.slice(printed.search(/\d+@\[|Uncaught/)).split(/\r?\n/)) {
      const [, index, observed] = /(\d+)@(\[.*)/.exec(line) ?? [];
      if (index || line.trim()) (traces[index ?? traces.length - 1] ??= []).push(observed ?? line);
    }
  }
  return traces;
}

/** Gives each program, with a `failure` if its trace differs as text or tokenised. */
export async function compareBatch(run, seed, size) {
  const programs = await programsFor(seed, size);
  const { lean } = programs[0];
  const code = await builtModule(sourceFor(programs), { ...programs[0], board: { unicode: true } });
  const plans = programs.map(({ inputs }) => planOf(inputs, { ...PLAN, lean }));
  const runs = [Buffer.from(code, 'latin1'), tokenise(code)].map((bytes) =>
    tracesOn(run, bytes, plans),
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
