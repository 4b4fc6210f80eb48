export * from './node/setup.ts';
