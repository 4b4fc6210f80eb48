#!/usr/bin/env node
import './loader.js';

const { checkXstate } = await import('../tools/compiler/xstate-version.ts');
try {
  checkXstate();
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exit(1);
}

const { main } = await import('../targets/cli/main.ts');
await main(process.argv);
