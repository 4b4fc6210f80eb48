export { espruino } from './espruino/index.ts';
export { translateError } from './locations/translate.ts';
export { charts } from './plugin.ts';
