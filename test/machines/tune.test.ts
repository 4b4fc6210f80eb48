import { resolve } from 'node:path';
import { rollup } from 'rollup';
import { tune } from '../../machines/tune.ts';
import { foldTemplates } from '../../targets/pico/build/plugins/fold-templates.ts';

const midiNotes = (packed) => [...packed].map((note) => note.charCodeAt(0));

async function folded(call) {
  const entry = resolve('machines/entry.ts');
  const source = {
    resolveId: (id) => (id === entry ? id : { id, external: true }),
    load: () => `import { tune } from './tune.ts'; play(${call});`,
  };
  const bundle = await rollup({ input: entry, plugins: [source, foldTemplates()], onwarn() {} });
  return (await bundle.generate({})).output[0].code;
}

test('a note becomes its MIDI number', () => {
  expect(midiNotes(tune`C2 C4 D4 E4 F4 G4 A4 B4 B8`)).toEqual([
    36, 60, 62, 64, 65, 67, 69, 71, 119,
  ]);
});

test('a sharp is a semitone up and a flat a semitone down, across octaves too', () => {
  expect(midiNotes(tune`D#4 Eb4 B#4 Cb4`)).toEqual([63, 63, 72, 59]);
});

test('a rest becomes a space, and a tune may run over several lines', () => {
  expect(tune`
    G4 D#4
    - C4`).toBe('C? <');
});

test.each(['H4', 'c4', 'C', 'C1', 'C9', 'C##4', 'C4D4', ''])('"%s" is refused', (note) => {
  expect(() => tune([note])).toThrow(`"${note}" is not a note. Write A to G`);
});

test('the Pico build gets only the packed string', async () => {
  expect(await folded('tune`G4 D#4 - C4`')).toMatch(/play\("C\? <"\)/);
});

test('a bad note stops the Pico build, with its file and line', async () => {
  await expect(folded('tune`G4 H4`')).rejects.toThrow(/entry\.ts:1: .*"H4" is not a note/s);
});
