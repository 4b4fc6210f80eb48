// `npm run animation`: plays demo.txt under real XState and writes the README's picture.
import { readFileSync, writeFileSync } from 'node:fs';
import { drawHandheld } from './handheld.ts';
import { record } from './record.ts';

const film = record(readFileSync(new URL('demo.txt', import.meta.url), 'utf8'));
const svg = drawHandheld(film);
writeFileSync(new URL('../images/demo.svg', import.meta.url), svg);
console.log(`Wrote docs/images/demo.svg: ${Buffer.byteLength(svg).toLocaleString('en')} bytes`);
