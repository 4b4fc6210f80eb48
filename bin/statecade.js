#!/usr/bin/env node
import './loader.js';

const { main } = await import('../targets/cli/main.ts');
await main(process.argv);
