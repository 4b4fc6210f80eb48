import { decodeRecord, encodeRecord } from '../../drivers/save/record.ts';
import { checksum, FlashMemory, SECTOR_START } from '../../targets/node/flash-memory.ts';
import { expectSameOnPico } from '../support/pico.ts';
import { Player } from '../support/player.ts';

class WornFlash extends FlashMemory {
  commit() {}
}

test('when a save fails the menu says so, and play goes on with the change', () => {
  const player = new Player({ memory: new WornFlash() }).toMenu();
  expect(player.lcd).toEqual(['→Start game', 'Could not save!']);
  expect(player.set('Difficulty', 'Hard').start('Snake').lcd[1]).toMatch('Level 5');
});

test('the menu says when the save is from a later version', () => {
  const body = `\x02${encodeRecord({}, checksum).slice(1, 3)}`;
  const record = Buffer.from(`${body}\0\0\0\0\0`, 'latin1');
  record.writeUInt32LE(checksum(body), body.length);
  expect(decodeRecord(record.toString('latin1'), {}, checksum)).toBe(-1);
  const memory = new FlashMemory();
  memory.program(SECTOR_START, record);

  expect(new Player({ memory }).toMenu().lcd[1]).toBe('Save is too new!');
});

test('an uncaught error silences the game, shows, and leads to a menu that works', async () => {
  const player = new Player().toMenu().start('Snake');
  expect(player.frame.tone).toBeGreaterThan(0);
  expect(player.do('fault').frame).toMatchObject({
    tone: 0,
    lcd: ['Error: the scena', 'rio asked for it'],
  });
  const { matrix } = player.frame;
  expect(player.do('wait 4900').frame).toMatchObject({ tone: 0, matrix });
  expect(player.do('wait 100, down').lcd[0]).toBe('→Settings');
  await expectSameOnPico(player);
});

test.each(['up', 'press', 'hold'])(
  'after a minute alone the console dims, and "%s" wakes it',
  (input) => {
    const player = new Player().toMenu();
    const { backlight, brightness } = player.frame;
    expect(player.do('wait 59000').frame).toMatchObject({ backlight, brightness });
    expect(player.do('wait 1000').frame).toMatchObject({ backlight: 1 / 8, brightness: 1 / 8 });
    expect(player.do(input).frame).toMatchObject({ backlight, brightness });
  },
);
