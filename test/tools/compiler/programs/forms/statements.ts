import { lines } from './lines.ts';

/** Their variables stay in scope for the statements that follow. */
export const DECLARATIONS = [
  ...[...'NNNSSBUALLWHGTTORRMEDFQ'].flatMap((kind) => [
    `let _a:${kind} = @${kind};`,
    `const _a~${kind} = @${kind};`,
  ]),
  ...lines`
    var _a:N = @N, _b:S = @S;
    const [_a~N = @N, _b~N = @N, ..._c~L] = @L;
    const [_a~U, , _b~U = @U] = @H;
    const [_a~S = "none", ..._b~W] = @S;
    const [_a~N = -1, _b~N = -1] = @T;
    const { x: _a~N, y: _b~N = @N, label: _c~S } = @O;
    const { [@K]: _a~N = @N, ..._b~R } = @R;
    const { on: _a~N = @N, length: _b~N = 0 } = @R;`,
];

export const STATEMENTS = lines`
  $N {{= += -= *= %= |= <<= >>>=}} @N;
  $N{{++ --}};
  $S += @V;
  $A {{= += -= *=}} @A;
  $U = @U;
  [$N, $N] = [@N, @N];
  ({ x: $N, label: $S } = @O);
  $L[@I] = @N;
  $H[@I] = @U;
  $T[@I] {{= = += -= *= |= >>=}} @N;
  $T[@I]{{++ --}};
  $R[@K] {{= ??= ||=}} @N;
  $R[@I] = @N;
  $L.length = @C;
  $H.length = @C;
  $L.length{{-- -=1}};
  { const _r~R = @R; for (const _k in _r) { show(_k); if (_k.length < 3) _r[_k + "x"] = 1; } }
  show(@L.{{map filter some every find findIndex}}(function («this: { n: number }, »_a) { return _a > this.n; }, { n: @N }));
  $L.{{push unshift}}(@N);
  $L.splice(@I, @I);
  $T.set(@L.slice(0, 2), @C);
  $T.subarray(@I).fill(@N);
  delete $R[@K];
  { const _k = @K, _r = $R; _r[_k] = (_r[_k] {{|| ??}} 0) + 1; }
  { const _l = $L; let _i = 0; _l[_i++] = _i++; _l[_i - 1] = @N; show(_i); }
  { const _l = $L; if (_l.length > 1) [_l[0], _l[1]] = [_l[1], _l[0]]; }
  { const _o = Object.freeze({ x: @N }); show([_o.x, { ..._o, x: @N }]); }
  if (@B) { @Z }
  if (@V) { @Z } else { @Z }
  if (@R[@K]) show(1); else if (@T[@I]) show(2); else show(3);
  for (let _i~I = 0; _i < 3; _i++) { @Z }
  for (let _i~I = @C; _i >= -1; _i--) { if (@B) {{continue break}}; @Z }
  for (let _i~I = -1; _i < 2; _i += {{1 0.5 2}}) { show([@T[_i], @S[_i], @L[_i]]); }
  { const _t~T = @T; for (let _i~I = 0; _i {{< <=}} _t.length; _i++) { show(_t[_i {{- + *}} 1]); } }
  { const _s~S = @S; for (let _i = _s.length - 1; _i >= 0; _i -= 2) { show(_s[_i - 1] === _s[_i]); } }
  { const _t~T = @T; for (let _i = 0; _i < 3; _i++) { if (@B) _i -= 0.5; show(_t[_i]); } }
  { let _i~I = 0; while (_i++ < 3 && @B) { @Z } show(_i); }
  { let _i~I = 0; do { if (@B) continue; @Z } while (++_i < 2); }
  for (const _a~N of @L) { @Z }
  for (const _a~N of @T) { if (@B) {{continue break}}; show(_a); }
  for (const _a~U of @H) { show(_a); }
  for (const _a~S of @S.slice(0, 3)) { @Z }
  for (const _a~N of @E) { @Z }
  for (const [_k~K, _v~N] of @M) { @Z }
  for (const [_k~K, _v~N] of Object.entries(@R)) { @Z }
  for (const _k~K in @R) { show(_k); @Z }
  for (const _k in @H) show(_k + 1);
  for (const _k in @A) show(_k);
  @L.forEach((_a:N, _i~I) => { @Z });
  @H.forEach((_a, _i) => show([_a, _i]));
  @T.forEach((_a, _i, _t) => { _t[_i + 1] = @N; show(_a); });
  @M.forEach((_v:N, _k:K) => { show([_k, _v]); @Z });
  { const _l~L = @L; show(_l.{{forEach map filter some find findIndex}}((_a, _i) => { show(_a); if (_i < 2) _l.{{push(7) pop() shift() unshift(7) splice(_i,1) reverse()}}; return false; })); show(_l); }
  { const _l~L = @L; let _n = 0; for (const _a of _l) { show(_a); if (_n++ < 2) _l.{{push(7) pop() shift() unshift(7) splice(1,1)}}; } }
  { const _r~R = @R; for (const _k in _r) { show(_k); delete _r[{{_k "b" "a"}}]; } show(_r); }
  { const _e~E = @E; let _n = 0; for (const _a of _e) { show(_a); if (_n++ < 2) _e.{{add(_n+50) delete(_a) delete(2) clear()}}; } }
  { const _m~M = @M; let _n = 0; _m.forEach((_v, _k) => { show(_k); if (_n++ < 2) _m.{{set("z",1) delete(_k) delete("a") clear()}}; }); }
  { const _f«: (() => number)[]» = []; for (let _i~I = 0; _i < 3; _i++) { _f.push(() => _i + @N); } show(_f.map((_g) => _g())); }
  { const _f«: (() => unknown)[]» = []; for (const _a of @L) { let _b«: number | undefined»; if (@B) _b = _a; _f.push(() => _b); } show(_f.map((_g) => _g())); }
  switch (@N) { case 0: show(0); case 1: { @Z } break; case -1: case 2.5: { @Z } default: show("other"); }
  switch (@U) { case "1": show(1); break; case 1: case null: show(2); break; case undefined: show(3); case "": case false: { @Z } }
  for (const _a~N of @L) { switch (_a) { case 1: continue; case 2: break; default: { @Z } } show(_a); }
  try { @Z } catch { show("caught"); }
  try { if (@B) throw @U; @Z } catch (_e) { show(_e instanceof Error || _e); } finally { show("finally"); }
  { const _s = @S; try { throw new {{Error TypeError RangeError}}(_s); } catch (_e«: any») { show([_e.message, _e.name, _e instanceof TypeError, Object.keys(_e)]); } }
  try { show(@A.{{a length x.y}}); } catch { show("caught"); }
  try { const [_a] = @A; show(_a); } catch { show("caught"); }
  try { const { a: _a } = @A; show(_a); } catch { show("caught"); }
  try { @L.{{forEach map filter some sort}}((_a)«: any» => { throw _a; }); show("none"); } catch { show("caught"); }
  for (let _i~I = 0; _i < 2; _i++) { try { if (@B) {{continue break}}; @Z } finally { show(_i); } }
  show((() => { try { @Z return @N; } catch { return -1; } finally { show("finally"); } })());
  { let _a = @N; { let _a = @S; show(_a); } show(_a); }
  { show(_f(@C)); function _f(_n«: number»)«: number» { return _n > 0 && _n < 4 ? _n + _f(_n - 1) : 0; } }
  { let _s = @S; const _f = () => ((_s += "!"), @S); show(_s + _f()); _s += _f(); show(_s); }
  { let _a = @N; const _f = () => ++_a; show([_a, _f(), _a + _f(), Math.max(_a, _f())]); }
  { const _o«: Record<string, number>» = {}; const _f = () => (_o.n = @N); _o.n = _f() + 1; show(_o); }
  { const _o = { n: @N, get twice() { return this.n * 2; }, set twice(_v) { this.n = _v / 2; }, add(_a«: number») { return () => this.n + _a; } }; show(_o.twice {{= += -=}} @N); show([_o.add(@N)(), { ..._o }.twice, Object.keys(_o)]); }
  { const _o = { stickUp: @N, stickDown: @N }; show(_o[("stick" + (@B ? "Up" : "Down"))« as "stickUp"»]); }
  { const _o = Object.create({ a: @N, on: @N, own: 1 }); _o.own = @N; show([_o[@K], Object.keys(_o), @K in _o]); }
  { class _A { count = @N; items«: number[]» = []; #secret = @S; static made = 0; constructor() { _A.made++; } add(_n«: number») { this.items.push(_n); this.count += _n; return this; } get secret() { return this.#secret; } } const _a = new _A().add(@N); show([_a.count, _a.items, new _A().items, _a.secret, _A.made]); }
  { class _A {« size: number;» constructor(_n«: number») { this.size = _n; } area() { return this.size * 2; } static of(_n«: number») { return new this(_n); } } class _B extends _A { area() { return super.area() + @N; } } const _b = _B.of(@N); show([_b.area(), _b instanceof _A, JSON.stringify(_b)]); for (const _k in _b) show(_k); }
  { class _A extends {{Error RangeError}} { code = _n; } const _n = @N, _s = @S; try { throw new _A(_s); } catch (_e«: any») { show([_e instanceof _A, _e instanceof Error, _e.message, _e.code, String(_e)]); } }
  { const _s = @S, _n = @N; class _A { toString() { return _s; } valueOf() { return _n; } } const _a«: any» = new _A(); show([\`\${_a}\`, _a + 1, _a + "", _a > 1, String(_a), [_a].join()]); }
  { const _p = @Q, _s = @S; show([_p.test(_s), _p.lastIndex, _p.exec(_s)?.[0], _p.lastIndex]); }`;
