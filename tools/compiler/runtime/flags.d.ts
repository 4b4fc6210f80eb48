// The compiler sets these from what the program uses, and drops the code that they rule out.
declare const $HAS: ReturnType<typeof import('../emit/runtime-flags.ts').flagsFor>;
/** Whether the program may read a member or an argument of this name. */
declare const $USES: Record<string, boolean>;
