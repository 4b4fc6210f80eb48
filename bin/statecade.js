#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// The source runs as it is. A tsconfig.json in the user's folder has no say in how.
register({ tsconfig: false });

const { main } = await import('../targets/cli/main.ts');
await main(process.argv);
