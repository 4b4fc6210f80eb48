// `statecade/studio`.
import * as xstate from 'xstate';
import { makeMachine } from './make.ts';

export const fromStudio = (chart: unknown, ...code: unknown[]): xstate.AnyStateMachine =>
  makeMachine(chart, code, xstate);
