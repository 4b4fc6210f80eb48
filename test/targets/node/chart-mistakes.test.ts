// In each chart, the line that is wrong ends in a comment.
import { writeFileSync } from 'node:fs';
import { createActor, createMachine } from 'xstate';
import { NodeMachine } from '../../../targets/node/node-machine.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { asMistake } from '../../../targets/node/program/evaluate.ts';
import { machineIn } from '../../../targets/node/program/machine.ts';
import { compileFile } from '../../../targets/project/module-file.ts';
import { withChartCheck } from '../../../tools/chart/rejected.ts';
import { useFolder } from './support.ts';

const inFolder = useFolder();

function write(text) {
  const source = `import { and, createMachine, raise, sendTo, setup, stateIn } from 'xstate';\n${text}`;
  writeFileSync(inFolder('m.ts'), source);
  const line = source.split('\n').findIndex((one) => one.endsWith('//')) + 1;
  return { file: inFolder('m.ts'), at: `m.ts:${line}: ` };
}

const within = (state) => `export default setup({}).createMachine({
  id: 'm',
  initial: 'a',
  states: {
    a: { on: { go: 'b' } },
    b: {
      ${state}
    },
    done: { id: 'end' },
  },
});`;

const INSIDE = `initial: 'x', states: { x: {} },\n`;

test.each([
  [within(`on: {\n stay: 'b',\n go: 'dome', //\n }`), 'Did you mean "done"?'],
  [
    within(`after: { 1000: [\n { target: 'a' },\n { target: '#ned' }, //\n ] }`),
    'No state has that id',
  ],
  [within(`${INSIDE} always: 'x', //`), 'write ".x"'],
  [within(`invoke: { src: 'x', onDone: 'a',\n onError: 'a.z', //\n }`), 'no "z" in "m.a"'],
  [within(`states: { idle: {} },\n initial: 'idel', //`), 'initial state "idel"'],
  [
    within(`initial: 'x', states: { x: {},\n h: { type: 'history', target: 'y' }, //\n }`),
    'target "y"',
  ],
  [within(`initial: 'x', states: {\n x: { states: { y: {} } }, //\n }`), 'Add initial: "y"'],
  [within(`initial: 'x', states: {\n x: undefined, //\n }`), 'is undefined'],
  [within(`on: {\n '': 'a', //\n }`), '"always"'],
  [within(`on: { go: {\n target: 'a',\n cond: () => true, //\n } }`), '"guard"'],
  [`const on = {\n go: 'z', //\n};\n${within('on: { ...on }')}`, 'target "z"'],
  [`const GO = 'go', TO = 'z';\n${within(`on: {\n [GO]: { target: TO }, //\n }`)}`, 'target "z"'],
  [
    `const child = createMachine({\n initial: 'idle', states: { idle: {} } });
    export default createMachine({ invoke: { src: child },\n initial: 'idle', //\n states: { ready: {} } });`,
    'initial state "idle"',
  ],
])('mistake %# has its line, when it is run and when it is compiled', async (text, words) => {
  const { file, at } = write(text);
  const { message } = await bundleProgram(file)
    .then(machineIn)
    .catch((error) => error);
  expect(message).toContain(at);
  expect(message).toContain(words);
  await expect(compileFile(file, {})).rejects.toThrow(message);
});

test.each([
  `always: { target: 'a',\n guard: and(['ready']), //\n }`,
  `always: { target: 'a',\n guard: stateIn('#nowhere'), //\n }`,
  `tags: 'nobody',\n entry: sendTo('nobody', { type: 'hi' }), //`,
  `entry: raise('hi'), //`,
])('a name that XState rejects as it runs has its line: %j', async (state) => {
  const { file, at } = write(within(state));
  const device = new NodeMachine({ program: await bundleProgram(file), seed: 1 });
  device.powerOn();
  const error = await Promise.resolve()
    .then(() => device.send({ type: 'go' }))
    .catch(asMistake);
  expect(error.message).toContain(at);
});

test('a target is refused just when XState refuses it', () => {
  const checked = withChartCheck({ createMachine }, (error) => error).createMachine;
  const steps = ['', 'a', 'b', 'x', 'd\\.e', 'd', '#m', '#own', '#m\\.a', '#no'];
  const targets = steps.flatMap((one) => [one, ...steps.map((two) => `${one}.${two}`)]);
  const outcome = (create, config) => {
    try {
      return createActor(create(config)) && 'made';
    } catch (error) {
      return create === createMachine || error.mistakes ? 'refused' : error.message;
    }
  };
  for (const go of targets) {
    for (const [root, inner] of [[{ go }], [undefined, { go }]]) {
      const a = { on: inner, initial: 'x', states: { x: {} } };
      const config = {
        id: 'm',
        on: root,
        initial: 'a',
        states: { a, b: { id: 'own' }, 'd.e': {} },
      };
      expect([go, !root, outcome(checked, config)]).toEqual([
        go,
        !root,
        outcome(createMachine, config),
      ]);
    }
  }
});
