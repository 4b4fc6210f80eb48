// Expressions that are made of operators and syntax, by the kind that they give.
import { lines } from './lines.ts';

export const OPERATORS = {
  N: lines`
    @N {{+ - * %}} @N
    @N {{+ - *}} @N {{+ - *}} @I
    @N {{& | ^ << >> >>>}} @N
    @N / {{2 4 -8 0}}
    @N / (@I || 0)
    (@I || 0) ** {{0 1 2 3 -1}}
    {{- + ~ ~~}}@N
    +@S
    +@B
    {{- + ~}}@A
    @A {{- * % & | ^ << >> >>>}} @A
    @A / 2
    @B ? @N : @N
    @N {{&& ||}} @N
    (show(@V), @N)
    $N{{++ --}}
    {{++ --}}$N
    $N {{= += -= *= %= &= |= ^= <<= >>= >>>= ||= &&=}} @N
    $N {{+ - *}} @F(@N)
    @O.x {{= += -= *= |=}} @N
    @O.x{{++ --}}
    @O.y {{??= =}} @N
    @O.x
    $T[@I] {{= += -=}} @N
    @N {{<< >> >>>}} {{31 32 33 -1}}
    @O.y ?? @N
    @O.inner?.z ?? @N
    @L[@I] ?? @N
    @T[@I] ?? @N
    @R[@K] {{?? ||}} @N
    @G[@I]?.[@I] ?? @N
    @L.length
    @H.length
    @S.length
    @T.{{length byteLength}}
    new Uint16Array([1, 2, 3]).subarray(@B ? 1 : 2).byteOffset
    @F(@N)
    @F.call(null, @N)
    @F.apply(undefined, [@N])
    @F.bind(null, @N)()
    (@B ? @F : undefined)?.(@N) ?? @N
    ((_a:N, _b:N = _a + 1) => _a * _b)^^(@N, @B ? undefined : @N)
    ((..._a:L) => _a.length + @N)^^(@N, ...@L)
    (function (_a«?: number», _b«?: number») { return arguments.length; })(...(@L.slice(0, 2)« as []»))
    (({ x: _a, y: _b = @N }«: { x: number; y?: number }») => _a - _b)(@O)
    (([_a = 1, , _b = 2]«: number[]») => _a + _b)(@L)
    ((_u:U) => (typeof _u === "number" ? _u + 1 : typeof _u === "string" ? _u.length : -1))^^(@U)`,
  I: lines`
    @I {{+ -}} @C
    @L.length - @C
    @S.indexOf(@S)
    -@C
    @C / 2`,
  S: lines`
    @S + @S
    @S + @N
    @N + @S
    @N + @N + @S
    @S + @U
    "" + @A
    @S + @L
    \`\${@V}\`
    \`\${@N}\${@N}\`
    \`<\${@U}|\${@S}>\`
    \`\${@H}\n\${\`\${@B}\`}\`
    typeof @V
    typeof @R[@K]
    typeof @F
    @B ? @S : @S
    @S {{&& ||}} @S
    $S {{= += += ||= &&=}} @S
    $S += @U
    $S + ($S += @S)
    @S[@I] ?? @S
    @W[@I] ?? @S
    @O.label
    @O.label += @N
    @K`,
  K: lines`
    "" + @I
    @K + @C
    @W[@I] ?? @K`,
  B: lines`
    @N {{< <= > >= === !== == !=}} @N
    @S {{< <= > >= === !== == !=}} @S
    @U {{=== !== == !=}} @U
    @A {{< <= > >= === !== == !=}} @A
    @A {{< <= > >= == !=}} @N
    @A {{< <= > >= == !=}} @S
    @U {{== != === !==}} {{null undefined}}
    @L[@I] {{< <= > >= === !==}} @N
    @T[@I] {{< <= > >= === !==}} @N
    @R[@K] {{< >= === !==}} @N
    @S[@I] {{< >= === !==}} @S
    @L[@I] {{=== ==}} @L[@I]
    @L {{=== !== ==}} @L
    @T {{=== !== ==}} @T
    @O {{=== !==}} @O
    @D {{=== !== < >=}} @D
    @F === @F
    {{! !!}}@V
    {{! !!}}@R[@K]
    !@T[@I]
    !@O.on
    @B {{&& || ===}} @B
    $B {{= ||= &&=}} @B
    @K in @R
    @I in @L
    @I in @H
    @I in @T
    "{{y on inner toString}}" in @O
    delete @R[@K]
    delete @O.y
    delete Object.assign({}, @R)[@K]
    delete @H[@I]
    @A instanceof {{Array Object Error Typed}}
    (@T« as unknown») instanceof {{Array Object Typed}}`,
  U: lines`
    @N
    @S
    @B
    @U {{&& || ??}} @U
    @B ? @N : @S
    @B && @N
    $U {{= ??= ||= &&=}} @U
    void @N
    @H[@I]
    @O.{{y on}}
    @O.inner?.z
    (@B ? @S : null)?.{{length trim() [0]}}
    (@B ? @L : undefined)?.[@I]`,
  A: lines`
    @U« as any»
    @L« as any»
    @A + @A
    @A {{&& || ??}} @A
    $A {{+= -= *= |= ??=}} @A
    $A{{++ --}}
    {{++ --}}$A
    @A?.{{length a on}}
    @A?.[@I]
    (@R« as any»)[@A]
    (@L« as any»)[@U« as any»]
    (@S« as any»)[@U« as any»]
    (@T« as any»)[@U« as any»]
    ((_n«: number»)«: any» => ({ valueOf: () => _n }))(@N) {{+ - * <}} @N
    \`\${{ toString: () => @S }}\`« as any»`,
  L: lines`
    [@N, @N, @N]
    [...@L, @N]
    [@N, ...@T, ...@L]
    [...@E]
    @B ? @L : @L
    @G[@I] ?? @L
    $L = @L
    (([, ..._a]«: number[]») => _a)(@L)`,
  W: lines`
    [@S, @K]
    [...@S]
    [...@W, @S]`,
  H: lines`
    [@U, @U, @U]
    [@U, , @U, ,]
    [...@H, @U]
    [...@L, ...@W]`,
  G: lines`
    [@L, @L]
    [...@G, [@N]]`,
  O: lines`
    { x: @N, label: @S }
    { ...@O, y: @N }
    { x: @N, label: @K, inner: @B ? { z: @N } : null }
    { ...@O, ...(@B && { on: @B }) }
    (({ y: _a, ..._b }) => _b)(@O)`,
  R: lines`
    { [@K]: @N, [@K]: @N }« as Record<string, number>»
    { b: @N, 7: @N, [@I]: @N, 3: @N }« as Record<string, number>»
    { ...@R, ...@R }
    { ...@R, [@K]: @N }
    { ...(@L« as {}») }« as Record<string, number>»
    (({ [@K]: _a, ..._b }«: Record<string, number>») => _b)(@R)`,
  F: lines`
    (_n:N) => @N
    (_n:N) => { @Z return @N; }
    function (_n:N) { if (@B) return @N; return _n; }
    ((_a:N) => (_n:N) => (_a += _n))^^(@N)`,
  V: lines`
    @L[@I]
    @T[@I]
    @S[@I]
    @R[@K]
    @R[@I]
    @G
    [...@M]
    { ...@A }
    @N`,
};
