export { espruino } from './build/espruino-plugin.ts';
export { charts } from './compiler/plugin.ts';
