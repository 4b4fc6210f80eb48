export * from '../../../tools/compiler/espruino/tokens.ts';
