import { runInNewContext } from 'node:vm';
import { logLocations } from '../../../../targets/pico/build/plugins/log-locations.ts';
import { espruino } from '../../../../tools/compiler/plugins.ts';
import { project } from '../../../tools/compiler/project.ts';

test('a log says its place however it is called, and keeps its values', async () => {
  const lines = [
    `const list = JSON.parse('[1, 2]')`,
    `console.log('plain', list.length)`,
    `console.log.apply(console, list)`,
    `console.warn.call(console, 3, 4)`,
    `const tagged = console.log.bind(console, 'tag')`,
    `tagged(5)`,
    `console.log(...list, 6)`,
    `if (!list.length) console.log.apply(console, list)`,
    `;((console) => console.log.call(null, 7))({ log: print })`,
  ];
  const [{ code }] = await project({ 'main.js': lines.join('\n') }).build({}, [
    logLocations(),
    espruino(),
  ]);
  const logged = [];
  const log = (...values) => logged.push(values.join(' '));
  runInNewContext(code, { console: { log, warn: log }, print: log });
  expect(logged).toEqual([
    'main.js:2: plain 2',
    'main.js:3: 1 2',
    'main.js:4: 3 4',
    'main.js:5: tag 5',
    'main.js:7: 1 2 6',
    '7',
  ]);
});
