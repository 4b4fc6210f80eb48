#!/usr/bin/env node
import load from './load.cjs';

await load('../targets/cli/main.ts').main(process.argv);
