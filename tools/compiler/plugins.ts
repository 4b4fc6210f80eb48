export { espruino } from './espruino/index.ts';
export { charts } from './plugin.ts';
