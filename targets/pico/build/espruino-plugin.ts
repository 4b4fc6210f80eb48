export * from '../../../tools/compiler/espruino/index.ts';
