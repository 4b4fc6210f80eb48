// Statements whose types are true but say little, or say something that is easy to take wrongly.
import { lines } from './lines.ts';

export const WITH_LOOSE_TYPES = lines`
  { const _f = (_l«: ArrayLike<number>», _i«: number») => _l[_i] ?? -1; show([_f(@T, @I), _f(@L, @I)]); }
  { const _f = (_l«: { [at: number]: unknown }», _i«: number») => _l[_i]; show([_f(@T, @I), _f(@S, @I)]); }
  { const _l«: number[] | Typed | string» = @B ? @T : @B ? @L : @S; show([_l[@I], _l.slice(@I), _l.at(@I)]); }
  { const _l«: Iterable<number>» = @B ? @E : @T; for (const _a of _l) show(_a); show([..._l]); }
  { const _l«: readonly [number, string?]» = [@N]; show([_l[1] ?? @S, _l[@I], _l.length]); }
  { const _f = «<X extends string | number>»(_a«: X», _b«: X») => _a < _b; show([_f(@S, @S), _f(@N, @N), _f«<string | number>»(@S, @N)]); }
  { const _f = «<X>»(_a«: X», _b«: X») => _a === _b; show([_f(@T, @T), _f(@D, @D), _f(@U, @U)]); }
  { const _a«: {{object unknown}}» = @T, _b«: object» = @T; show(_a === _b); }
  { const _a«: { length: number }» = @B ? @T : @S, _b«: { length: number }» = @T; show([_a === _b, _a == _b]); }
  { const _s«: string | null | undefined» = @B ? @K : null; show([_s ?? 1, _s?.length, _s == null, _s != undefined]); }
  { const _a«: string | number» = @B ? @S : @N; show([_a == @N, _a > @S, +_a, _a + @S]); }
  { const _f = (_a«?: number», _b«?: number») => _a {{== != === !==}} _b; show([_f(), _f(@N), _f(@N, @N)]); }
  { const _o«: { on?: number; emit?: string; clone?: boolean }» = {}; const { emit: _e } = _o; show([_o.on, _e, _o["clone"], "on" in _o]); }
  { const _r«: Partial<Record<"on" | "off", number>>» = { off: @N }, _k«: "on" | "off"» = @B ? "on" : "off"; show(_r[_k]); }
  { const _r«: Record<number, string>» = {}; _r[@N] = @S; _r[@I] = @S; show([Object.keys(_r), _r[@I]]); }
  { const _t = @T; let _i = 0; const _f = () => (_i -= @C); _f(); show(_t[_i]); }
  { const _t = @T; show([_t[@N {{& % >> >>> |}} 3], _t[Math.{{abs floor round}}(@I)], _t[_t.length - 1]]); }
  { const _t = @T; show([_t[@S.indexOf("a")], _t[@S.charCodeAt(0) - 97], _t[@L.length / 2]]); }
  { const _t = @T, _i = @I; if (_i >= 0 && _i < _t.length) { show(_t[_i]); } }
  { const _t = @T, _s = @S; @L.forEach((_a, _i) => show([_t[_i], _t[_a], _s[_i - 1]])); }`;
