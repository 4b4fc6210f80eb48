import { renameSync, writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { buildPico } from '../../targets/pico/build/index.ts';

const [setup, path] = process.argv.slice(2);
writeFileSync(path + process.pid, serialize((await buildPico(JSON.parse(setup))).files));
renameSync(path + process.pid, path);
