// The compiler sets these from what the program uses, and drops the code that they rule out.
// emit/runtime-flags.ts says when each is set.
declare const $ANY_OPTIONS: boolean;
declare const $CHILDREN: boolean;
declare const $DEFERS: boolean;
declare const $DISPOSES: boolean;
declare const $DYNAMIC: boolean;
declare const $EAGER: boolean;
declare const $EMITS: boolean;
declare const $EVENT_NAMES: boolean;
declare const $EVENTLESS: boolean;
declare const $FAMILY: boolean;
declare const $FINISHES: boolean;
declare const $HISTORY: boolean;
declare const $LIMITS: boolean;
declare const $LOGS: boolean;
declare const $METHODS: boolean;
declare const $MICROSTEPS: boolean;
declare const $NESTED: boolean;
declare const $ONLY_TABLES: boolean;
declare const $QUEUE: boolean;
declare const $REFS: boolean;
declare const $RESTARTS: boolean;
declare const $RESUMES: boolean;
declare const $SHARED: boolean;
declare const $SNAPSHOTS: boolean;
declare const $SYNCS: boolean;
declare const $SYSTEM: boolean;
declare const $TABLES: boolean;
declare const $TAGS: boolean;
declare const $TIMERS: boolean;
declare const $TWINS: boolean;
/** Whether the program may read a member or an argument of this name. */
declare const $USES: Record<string, boolean>;
