import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { createStore } from '../../../../drivers/save/store.ts';
import { showSave } from '../../../../targets/cli/commands/save.ts';
import { saveFlashOf } from '../../../../targets/node/flash-memory.ts';
import { SaveFile } from '../../../../targets/node/save/save-file.ts';

const newPath = () => join(mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'show-')), 'a.save');

test('save show prints the name, settings, scores and unknown keys', async () => {
  const file = new SaveFile(newPath());
  const store = createStore(saveFlashOf(file));
  const entries = { nm: 'ZOE', df: '\x02', sn: 'ZOE\x0a\x01', so: '\x07', gm: 'qq', zz: 'kept' };
  for (const [key, value] of Object.entries(entries)) store.set(key, value);
  file.close();

  const log = jest.spyOn(console, 'log').mockImplementation();
  await showSave({ save: file.path });
  const shown = JSON.parse(log.mock.calls[0][0]);
  expect(shown).toMatchObject({
    name: 'ZOE',
    settings: { Difficulty: 'Hard', Sound: 'On' },
    scores: { Snake: [{ name: 'ZOE', score: 266 }], Simon: [] },
    game: 'Snake',
  });
  expect(shown.unknown).toEqual({ so: '\x07', gm: 'qq', zz: 'kept' });
  log.mockRestore();
});

test('save show says so when there is no save', () =>
  expect(showSave({ save: newPath() })).rejects.toThrow('There is no save'));
