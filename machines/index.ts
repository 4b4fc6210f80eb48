// `import … from 'statecade'`: all that a game needs.
export * from '../drivers/colours.ts';
export * from '../drivers/events.ts';
export { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP, HEART } from '../drivers/glyphs.ts';
export { buzzer, lcd, matrix, now, random, store } from '../drivers/hardware.ts';
export type { Buzzer, Icon, Lcd, Matrix, Picture, Store, Tune } from '../drivers/hardware.ts';
export type { Index } from '../drivers/index-type.ts';
export type { DecidedEvent, Game, Result } from './game.ts';
export { icon } from './icon.ts';
export { asChoice, clamp, cycle, showIcon } from './kit.ts';
export { choose, chosen, type Option } from './save/options.ts';
export { loadValue, saveValue } from './save/own-value.ts';
export { bestScore } from './save/scores.ts';
export { DIFFICULTY, playerName } from './save/settings.ts';
export { isNewPush, stickDirection, stickStep } from './stick.ts';
export { wrap, wrapped, type Lines } from './text.ts';
export { tick, type TickEvent } from './tick.ts';
export { tune } from './tune.ts';
