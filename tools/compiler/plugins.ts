export { espruino } from './espruino/index.ts';
export { translateError } from './places/translate.ts';
export { charts } from './plugin.ts';
