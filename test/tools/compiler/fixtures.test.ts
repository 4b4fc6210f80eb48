// Each fixtures/NAME.js is a small machine, and NAME.out.js is what it compiles to, less the runtime.
// After a change that you meant, run `npm run fixtures` and read the difference.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { generate } from '@babel/generator';
import { parseModule } from '../../../tools/compiler/espruino/tree.ts';
import { compileTree } from '../../../tools/compiler/index.ts';

const FOLDER = 'test/tools/compiler/fixtures';
const machines = readdirSync(FOLDER).filter((name) => !name.endsWith('.out.js'));

test.each(machines)('%s compiles to the file beside it', (name) => {
  const { program } = compileTree(parseModule(readFileSync(`${FOLDER}/${name}`, 'utf8')));
  const body = program.body.filter((statement) => !statement.extra?.isBare);
  const code = `${generate({ ...program, body }).code}\n`;
  const output = `${FOLDER}/${name.replace(/js$/, 'out.js')}`;
  if (process.env.npm_lifecycle_event === 'fixtures') writeFileSync(output, code);
  expect(code).toBe(readFileSync(output, 'utf8'));
});
