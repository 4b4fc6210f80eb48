import type { Program } from '../../node/program/program.ts';
import { MachineSession, type MachineOptions } from '../../node/session/machine-session.ts';
import { serve } from './worker.ts';

/** The bundler fills it in. */
declare const SITE: MachineOptions & { program: Program };

serve(new MachineSession(SITE.program, SITE));
