import { createBuzzer } from '../../drivers/buzzer.ts';
import { VirtualClock } from '../../tools/debugger/clock.ts';

function rig() {
  const clock = new VirtualClock();
  const heard = [];
  const buzzer = createBuzzer((hertz) => heard.push(`${hertz} Hz at ${clock.now()}`), clock);
  return { clock, heard, buzzer };
}

test('a tune starts at once, plays a note or a rest each beat, and leaves no timer', () => {
  const { clock, heard, buzzer } = rig();
  buzzer.play('E Q', 100);
  expect(heard).toEqual(['440 Hz at 0']);
  clock.advance(1000);
  expect(heard).toEqual(['440 Hz at 0', '0 Hz at 100', '880 Hz at 200', '0 Hz at 300']);
  expect(clock.pendingCount).toBe(0);
});

test('a new tune replaces the one that is playing', () => {
  const { clock, heard, buzzer } = rig();
  buzzer.play('EEEE', 100);
  clock.advance(50);
  buzzer.play('Q', 200);
  clock.advance(1000);
  expect(heard).toEqual(['440 Hz at 0', '880 Hz at 50', '0 Hz at 250']);
});

test('muting cuts the tune short and keeps later ones silent until it is undone', () => {
  const { clock, heard, buzzer } = rig();
  buzzer.play('EEEE', 100);
  buzzer.setMuted(true);
  buzzer.play('Q', 100);
  clock.advance(1000);
  buzzer.setMuted(false);
  buzzer.play('H', 100);
  expect(heard).toEqual(['440 Hz at 0', '0 Hz at 0', '523 Hz at 1000']);
});

test('stopping a silent buzzer cancels no timer, since Espruino would cancel them all', () => {
  const clearTimeout = jest.fn();
  createBuzzer(() => {}, { ...new VirtualClock(), clearTimeout }).stop();
  expect(clearTimeout).not.toHaveBeenCalled();
});
