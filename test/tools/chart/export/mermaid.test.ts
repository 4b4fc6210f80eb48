// Reads the diagrams with Mermaid's own parser.
import { buildSync } from 'esbuild';
import { and, createMachine, not } from 'xstate';
import { mermaidFile } from '../../../../tools/chart/export/mermaid-file.ts';
import { statesOf } from '../../../../tools/chart/model.ts';
import { withSeal } from '../../../../tools/output/seal.ts';
import { builtIn, player } from '../diagram/machines.ts';
import { ODD_NAMES, oddMachine } from './odd-names.ts';

// It is some hundreds of ES modules, which Jest would be slow to convert.
const contents = `export { parseState } from '@mermaid-js/diagram-state/language';
export { decodeEntities } from '@mermaid-js/core/text';`;
const [bundle] = buildSync({
  stdin: { contents, resolveDir: __dirname },
  ...{ bundle: true, write: false, globalName: 'mermaid' },
}).outputFiles;
const { parseState, decodeEntities } = new Function(`${bundle.text}; return mermaid`)();

const textOf = (label) => decodeEntities(label.replaceAll('<br>', ' '));

/** States are named by the path of their labels, with the number of each region. */
function parsed(machine) {
  const { model, diagnostics } = parseState(withSeal('a.mmd', mermaidFile(machine, 'a')));
  expect([...diagnostics, ...model.warnings]).toEqual([]);
  function pathOf(id) {
    const { parent, descriptions, kind } = [...model.states, ...model.regions].find(
      (one) => one.id === id,
    );
    const name = descriptions ? textOf(descriptions[0] ?? `[${kind}]`) : id.at(-1);
    return parent ? `${pathOf(parent)}/${name}` : name;
  }
  const states = model.states.filter(({ descriptions }) => descriptions.length);
  const rowsOf = ({ id, descriptions }) => [
    ...descriptions.slice(1),
    ...model.notes.filter(({ target }) => target === id).map(({ text }) => text),
  ];
  return {
    states: Object.fromEntries(
      states.map((it) => [pathOf(it.id), rowsOf(it).map(textOf).join(' ')]),
    ),
    arrows: model.transitions.map(({ from, to, label }) => [
      pathOf(from),
      textOf(label),
      pathOf(to),
    ]),
  };
}

test('has nested, parallel, final and history states', () => {
  const on = 'player/on (parallel)';
  const [sound, light] = [`${on}/1/sound`, `${on}/2/light`];
  const { states, arrows } = parsed(player);
  expect(states).toEqual({
    player: 'reset → .off party → .on.sound.loud party → .on.light.lit',
    'player/off': '',
    [on]: '',
    [`${on}/1/(H*) last`]: '',
    [sound]: '',
    [`${sound}/quiet`]: '',
    [`${sound}/loud`]: 'up → #player.on',
    [light]: '',
    [`${light}/dark`]: 'entry / entry invoke warmUp',
    [`${light}/lit`]: '',
    'player/gone': '',
  });
  expect(arrows.sort()).toEqual(
    [
      ['player/[start]', '', 'player/off'],
      ['player/off', 'power', on],
      ['player/off', 'resume', `${on}/1/(H*) last`],
      ['player/off', 'after 500 ms', 'player/gone'],
      [on, 'power', 'player/off'],
      [on, 'done', 'player/gone'],
      [`${sound}/[start]`, '', `${sound}/quiet`],
      [`${sound}/quiet`, 'up, louder', `${sound}/loud`],
      [`${sound}/loud`, 'down', `${sound}/quiet`],
      [`${light}/[start]`, '', `${light}/dark`],
      [`${light}/dark`, 'done', `${light}/lit`],
      [`${light}/dark`, 'error', 'player/off'],
      [`${light}/lit`, '', `${light}/[end]`],
      ['player/gone', '', 'player/[end]'],
    ].sort(),
  );
});

test("has guards in their order, actions, and a history state's default", () => {
  const start = [
    { guard: and(['hasWater', not('isOpen')]), target: 'washing', actions: ['lock', 'beep'] },
    { actions: 'complain' },
  ];
  const states = {
    idle: { on: { start } },
    washing: {},
    last: { type: 'history', target: 'idle' },
  };
  expect(parsed(createMachine({ initial: 'idle', states }))).toEqual({
    states: { idle: 'start [else] / complain', washing: '', '(H) last': '' },
    arrows: [
      ['[start]', '', 'idle'],
      ['idle', 'start [1: and(hasWater, not(isOpen))] / lock, beep', 'washing'],
      ['(H) last', '', 'idle'],
    ],
  });
});

test('a machine with no states is one box', () => {
  expect(parsed(createMachine({ id: 'bell' }))).toEqual({ states: { bell: '' }, arrows: [] });
});

test.each(ODD_NAMES)('%j stays text', (name) => {
  const inner = `${name}/${name}`;
  expect(parsed(oddMachine(name))).toEqual({
    states: { [name]: `entry / ${name}`, [inner]: `exit / ${name}`, last: '' },
    arrows: [
      [`${name}/[start]`, '', inner],
      ['[start]', '', name],
      [inner, `${name} [${name}]`, 'last'],
    ],
  });
});

test('HTML and Markdown, which the parser lets by, do not reach the renderer', () => {
  expect(mermaidFile(oddMachine('<b>*a*</b> `b` _c_ d_e'))).toContain(
    '"#60;b#62;#42;a#42;#60;/b#62; #96;b#96; #95;c#95; d_e"',
  );
});

test.each(builtIn.map((machine) => [machine.id, machine]))(
  'has every state of %s',
  (_, machine) => {
    const names = Object.keys(parsed(machine).states).map((path) => path.split('/').at(-1));
    const keys = statesOf(machine.root).map(({ key }) => key);
    expect(names.map((name) => name.replace(/\(.*\)/, '').trim()).sort()).toEqual(keys.sort());
  },
);
