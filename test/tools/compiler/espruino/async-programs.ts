// Programs that wait. Each is the body of an async function, and calls `print` with its results.
export const ASYNC_PROGRAMS: Record<string, string> = {
  'functions, arrows and methods': `
    async function f(a, b = 2) { return a + await b + arguments.length; }
    const o = { n: 5, async m(k) { return (async () => this.n + await k)(); } };
    class A { async m() { return 1; } static async s() { return 's'; } }
    class B extends A { async m() { await 0; return await super.m() + 1; } }
    print(await f(1, 3), await o.m(1), await new B().m(), await A.s());`,
  loops: `
    for (let i = 0; i < 4; i++) { if (await i === 1) continue; if (i === 3) break; print(i); }
    for (const [a, b] of [[1, 2], [3, 4]]) print(await a + b);
    for (const c of 'ab') { if (c === 'b') break; print(c); }
    for (const k in { x: 1, y: 2 }) print(await k === 'x');
    for await (const v of [Promise.resolve(7), 8]) print(v);
    let n = 2; do print(await n); while (await n--);
    const fs = []; for (const x of [1, 2]) { await 0; fs.push(() => x); } print(fs.map((f) => f()).join());`,
  'expressions and switches': `
    const f = async (n) => { switch (await n) { case 1: await 0; case 2: return 'low'; default: return n > 3 ? await 'high' : await null ?? 'three'; } };
    for (const n of [1, 2, 3, 4]) print(await f(n));
    const { a, ...rest } = await { a: 1, b: 2 };
    print(a, rest.b, [await 1, ...(await [2, 3])].join(), (await null)?.x, \`\${await 'q'}\`, Math.max(await 1, 2));`,
  'try, catch and finally': `
    const f = async (how) => {
      for (;;) {
        try {
          try { await 0; if (how === 1) throw 'thrown'; if (how === 2) return 'early'; if (how === 3) break; await Promise.reject('refused'); }
          catch (e) { print('caught', await e); if (how === 4) throw 'again'; }
          finally { for (const x of [1, 2]) { await 0; if (x) break; } print('inner', how); }
        } finally { await 0; print('outer'); if (how === 5) return 'overruled'; }
        return 'end';
      }
      return 'broke';
    };
    for (let how = 0; how < 6; how++) print(await f(how).catch((e) => 'failed ' + e));
    for (let i = 0; i < 3; i++) { try { await 0; if (!i) throw 'lost'; } finally { if (!i) continue; } print(i); }`,
  'the order of turns': `
    const chain = (name, p) => p.then(() => print(name, 1)).then(() => print(name, 2)).then(() => print(name, 3));
    const waits = [
      chain('nested', (async () => Promise.resolve())()), chain('new', new Promise((ok) => ok())),
      chain('await', (async () => { await 0; })()), chain('resolved', Promise.resolve()),
      chain('all', Promise.all([1, Promise.resolve()])), chain('race', Promise.race([1])),
      chain('finally', Promise.resolve().finally(() => {})), chain('thenable', Promise.resolve({ then: (ok) => ok() })),
    ];
    print('first'); await Promise.all(waits);`,
  'a handler that is added late': `
    const p = Promise.resolve(1); await p; await p;
    print(await p.catch(() => 'caught'), await p.then(), p instanceof Promise);`,
  'failures without a reason': `
    print(await Promise.resolve().then(() => { throw undefined; }).then(() => 'ok', () => 'failed'));
    print(await new Promise(() => { throw undefined; }).then(() => 'ok', () => 'failed'));`,
  'groups of promises': `
    const after = (ms, v) => new Promise((ok) => setTimeout(() => ok(v), ms));
    print((await Promise.all([after(5, 'a'), 'b'])).join(), (await Promise.all([])).length);
    print(await Promise.race([new Promise(() => {}), after(1, 'quick')]), await Promise.any([Promise.reject(1), after(1, 2)]));
    print((await Promise.allSettled([1, Promise.reject(2)])).map((it) => it.status + it.value + it.reason).join());
    print(await Promise.all([after(1), Promise.reject('no')]).catch((e) => e));
    print(await Promise.reject('kept').finally(() => after(1, 'dropped')).catch((e) => e));`,
};

/** A whole program, which prints END when it is done. */
export const awaited = (body: string): string =>
  `(async () => {${body}})().then(() => print('END'), (error) => (print('FAILED', error), print('END')));`;
