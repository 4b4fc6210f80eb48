import { configure } from '../../../../targets/node/config/configure.ts';
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { readCommand } from '../../../../targets/node/server/commands.ts';
import { ConsoleSession } from '../../../../targets/node/session/console-session.ts';
import { Hub } from '../../../../targets/node/session/hub.ts';

let session, tabs;
const tell = (tab, command) => tab.receive(JSON.stringify(command));
const hide = (tab, isHidden = true) => tell(tab, { type: 'hidden', isHidden });
const press = () => tell(tabs[0], { type: 'tap', control: 'press' });

beforeEach(() => {
  session = new ConsoleSession(configure({}), { memory: new FlashMemory(), seed: 1 });
  const hub = new Hub({ type: 'hello', build: '', stately: false, command: '' }, readCommand);
  hub.open(session);
  tabs = [0, 1].map(() => hub.join({ bufferedAmount: 0, send() {} }));
  press();
  press();
});
afterEach(() => tabs.forEach((tab) => tab.leave()));

test('a game pauses once every tab is hidden, until the stick is pushed', () => {
  press();
  hide(tabs[0]);
  expect(session.playback.paused).toBe(false);
  hide(tabs[1]);
  hide(tabs[0], false);
  tell(tabs[0], { type: 'stick', x: 0.5, y: 0.5 });
  expect(session.playback.paused).toBe(true);
  tell(tabs[0], { type: 'stick', x: 0.5, y: 0 });
  expect(session.playback.paused).toBe(false);
});

test('the menu is not paused', () => {
  tabs.forEach((tab) => hide(tab));
  expect(session.playback.paused).toBe(false);
});

test('a pause that the user asked for outlasts the joystick', () => {
  press();
  tell(tabs[0], { type: 'pause', paused: true });
  tabs.forEach((tab) => hide(tab));
  hide(tabs[0], false);
  tell(tabs[0], { type: 'stick', x: 0.5, y: 0 });
  expect(session.playback.paused).toBe(true);
});
