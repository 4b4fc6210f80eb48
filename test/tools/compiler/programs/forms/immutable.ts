// Grids and pieces, as games in immutable style handle them. The build has quicker forms for these.
import { lines } from './lines.ts';

const PATTERNS = lines`
  { const _f = ([[_a, _b], _c, [_d]]«: [Set<number>, number, string]») => [_a, _b, _c, _d]; show(_f([@E, @N, @S])); }
  show(@G.{{map filter some every flatMap}}(([_a, _b]) => [_a, _b, @N]));
  { const _f = ([_a, , _b = @U]«: (number | string | boolean | null | undefined)[]», [_c]«: number[]» = @L) => () => [_a, _b, _c]; show([_f(@H)(), _f(@L, @L)()]); }
  { const _l = @L, _f = ([_a, _b = _l.{{pop() shift() unshift(9)}}, _c]«: number[]») => [_a, _b, _c, _l.reverse()]; if (_l.length > 2) show(_f(_l)); }
  { const _l = @L, _f = ([_a, _b]«: number[]») => { _l.{{reverse() fill(7) pop()}}; _a++; return [_a, _b]; }; show([_f(_l), _l]); }
  { const _l = @G; try { const [[_a, _b], [_c] = @L] = _l; show([_a, _b, _c]); } catch { show("caught"); } }
  { const _l = @G; try { const [_a] = _l[@I]; show("passed"); } catch { show("caught"); } }
  { const _l«: number[][]» = [@L]; _l[2] = @L; try { show(_l.{{map find findIndex}}(([_a, _b]) => _b === @N)); } catch { show("caught"); } }
  { const _f«: (() => unknown)[]» = []; for (const [_a, _b] of @G) { _f.push(() => [_a, _b]); } show(_f.map((_g) => _g())); }
  { const _f = ()«: [number, string?]» => [@N]; const [_a, _b] = _f(), [, _c] = _f(); show([_a, _b, _c]); }
  { const _o = { n: @N, at([_a, _b = this.n]«: number[]»)«: number» { return _a + _b; } }; show(_o.at(@L)); }
  { const _f = ([_a, _b]«: {{Iterable<number|string> any number[]|Set<number>|string}}») => [_a, _b]; show([_f(@E), _f(@S), _f(@L)]); }
  { const _f«: {{any Function}}» = ([_a{{=1 ,_c}}, { length: _b } = "abc"]) => [_a, _b]; show([_f(new Set(@W)), _f(@S)]); }
  { const _f = ([_a, _b, ..._c]«: unknown[]») => [_a, _b, _c.slice(@I), _c[@I]]; show([_f(@H), _f(@L)]); }`;

const EMPTY_CELLS = lines`
  for (const _r of [[1], @L]) { _r.forEach((_a, _i) => _a && _i < 4 && (show([_a, _i]), _r.{{push(1) push(1) unshift(1) splice(1,0,5) shift()}})); _r.forEach((_r) => _r && show(_r)); }
  { const _l«: unknown[][]» = [@H, [0, 0], @L, [, @N]]; show(_l.{{forEach map}}((_r, _y) => _r.forEach((_a, _i) => _a && show([_a, _i, _y, @S[_i], @T[_i]])))); }
  @{{H L T}}.forEach((_a«: unknown», _i~I) => { if (!_a) return; {{let var}} _b«: unknown»{{; =_a;}} if (_i % 2) _b = _i; show({ _a, _b, _i }); if (@B) return show(@N); @Z });
  @H.forEach((_a, _i) => { if (_a) { if (_i === 0) var _b = 1; {{_i++; _a=0; ;}} switch (_a) { case 1: return; case 2: break; default: show(_b); } show(_i); } });
  { const _f«: (() => unknown)[]» = []; @L.forEach((_a, _i) => _a && _f.push(() => [_a, _i])); show(_f.map((_g) => _g())); }
  { let _r = @L; const _f = (_i«: number») => { if (_i < 3) _r.{{push(1) pop() fill(2) fill(0) shift() reverse() length}}; }; _r.forEach((_a, _i) => { if (_a) { show([_a, _i]); {{_f(_i); _r=[9]; _r[_i+1]++; _r[_i+1]=0;}} } }); show(_r); }
  { const _o = { n: @N, at(_r«: number[]», _d«: number») { _r.forEach((_a, _i) => { if (_a && _d) { this.at(_r.slice(_i, _i + 2), _d - 1); show([_a, _i, this.n]); } }); } }; _o.at(@L.slice(0, 3), 2); }
  { const _r = @L; _r[{{2.5 8 0}}] = 1; _r.forEach((_a, _i) => _a && show([_a, _i])); }
  for (const _r of @G) { _r.forEach((_a) => { if (!_a) return; for (const _b of _r) if (_b > _a) return; show(_a); }); if (@B) _r.forEach((_a) => _a && show(_a)); else break; }
  for (const _r of [[0, NaN], [], @L, [0, 0, @N], [, 0]« as number[]»]) show(_r.{{forEach some every}}((_a, _i) => {{_a&& !_a|| _a|| !_a&& _a&&_i&& !!_a&& _a??}} (show([_a, _i]), @B)));
  for (const _r of [[0, NaN], [], @L]) show(_r.{{some every}}((_a) => {{_a !_a}} {{|| &&}} {{false true !_a}}));
  for (const _r of [["", null, false], @H, [undefined, @A]]) show(_r.{{forEach some every}}((_a, _i) => { if ({{_a !_a _a&&_i !_a||_i _i}}) {{return; show(_i); return!0; return(false); return(true);}} else if (@B) show(_a); }));
  for (const _r of [[0, 0], @L, @T, new Typed(2)]) show(_r.{{forEach some every}}((_a«: number») => { if (!_a) return{{; (true); (false); (_a); (!_a); (show(1));}} show(_a); return @B; }));
  for (const _r of [[0, ""], @H]) show(_r.{{forEach some every}}(function («this: { n: number }, »_a) { _a && show(this.n); {{; show(2); return!0;}} }, { n: @N }));
  for (const _r of [[0, undefined], @H]) _r.forEach((_a = @U) => { if (_a) show(_a); });
  for (const _r of [[0, 0], [1, 0, 0], @L]) { _r.forEach((_a, _i, _l) => _a && _i < 3 && (show(_i), _l.{{push(1) pop() fill(2) shift()}})); show(_r); }
  { const _l = @G, _r = _l[@I]; try { _r.{{forEach some}}((_a) => { if (_a) throw _a; }); show("none"); } catch { show("caught"); } }
  { const _r«: any» = @B ? @E : @M, _l = [0, @N]; _r.forEach((_a«: number») => _a && show(_a)); _l.forEach((_a) => _a && show(_a)); }`;

const COPIES = lines`
  { const _f = (..._a«: number[]») => function («..._r: unknown[]») { return [_a, @L.map(() => arguments[0]), arguments.length]; }; show(_f(...@L)(@N, @U)); }
  { const _l = @L, _g = @G; try { show([[..._l, _l.pop(), ..._l], [..._g[@I]], [...@H].includes(undefined)]); } catch { show("caught"); } }
  show((function («..._r: unknown[]») { const _a = arguments; return [..._a, @N]; })(@N, @U));
  { const _l = [@H, @L, @N, @U, [@L], @S.match(/[a1]/)]; _l[7] = @H; show(_l.flat({{1 2 0 Infinity}})); }
  show(@G.flatMap((_a:L, _i~I) => _i {{< >}} 1 ? _a : @H).length);
  { const _l = [new Array({{256 257}}).fill(1), @L].flat(); show([_l.length, _l[256]]); }
  { const _g = Graphics.createArrayBuffer(2, 2, 8), _o = { set: _g.setPixel.bind(_g) }; _o.set(1, 0, @L.length); show(_g.getPixel(1, 0)); }`;

export const IMMUTABLE = [...PATTERNS, ...EMPTY_CELLS, ...COPIES];
