// `npm run schemas`
import { writeFileSync } from 'node:fs';
import { JSON_SCHEMAS } from './json-schemas.ts';

for (const [path, schema] of Object.entries(JSON_SCHEMAS)) {
  writeFileSync(path, `${JSON.stringify(schema, null, 2)}\n`);
}
