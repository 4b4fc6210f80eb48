// Expressions that call the library, by the kind that they give.
import { lines } from './lines.ts';

export const LIBRARY = {
  N: lines`
    Math.{{abs floor ceil round trunc sign clz32 fround}}(@N)
    Math.{{abs floor ceil round trunc sign}}(@A)
    Math.{{min max imul}}(@N, @N)
    Math.{{min max}}(...@L)
    Math.{{min max}}(@A, @N, @A)
    Math.pow(@I || 0, @C | 0)
    Number(@V)
    {{parseInt parseFloat Number.parseInt Number.parseFloat Number}}(@S)
    {{parseInt parseFloat}}(@A)
    parseInt(@S, {{2 8 10 10 16 36 0 1 37 undefined}})
    @L.{{indexOf lastIndexOf}}(@N)
    @L.{{indexOf lastIndexOf}}(@I, @I)
    @H.{{indexOf lastIndexOf}}(@U)
    @T.{{indexOf lastIndexOf}}(@I)
    @T.{{indexOf lastIndexOf}}(@C, @I)
    @L.{{findIndex findLastIndex}}((_a:N, _i~I) => @B)
    @H.{{findIndex findLastIndex}}((_a:U) => @B)
    @T.{{findIndex findLastIndex}}((_a:N) => @B)
    @L.{{reduce reduceRight}}((_a:N, _b:N, _i~I) => _a - @N^^, @N)
    @L.{{reduce reduceRight}}((_a, _b) => _a * 2 + _b)
    @T.{{reduce reduceRight}}((_a, _b, _i) => _a + _b * _i, @N)
    @H.{{reduce reduceRight}}((_a«: number», _b, _i) => _a * 2 + _i, 1)
    @L.{{push unshift}}(@N, @N)
    @L.{{push unshift}}(...@L)
    @H.{{push unshift}}(@U)
    @S.{{indexOf lastIndexOf}}(@S)
    @S.{{indexOf lastIndexOf}}({{"a" "" "bc" "1"}}, @I)
    @S.charCodeAt(@I)
    @S.search(@P)
    @M.size
    @M.get(@K) ?? @N
    @E.size
    @D.{{getTime valueOf getFullYear getMonth getDate getDay getHours getMinutes getSeconds getMilliseconds}}()
    @D.getUTC{{FullYear Month Date Day Hours Minutes Seconds Milliseconds}}()
    @D.set{{Month Date Hours Minutes Seconds Milliseconds Time}}(@I)
    +@D - +@D
    Date.parse({{"2020-01-02" "2020-01-02T03:04Z" "2020-01-02T03:04:05.6+01:30" "2020-13-01" "2020-06" "" "never"}})`,
  S: lines`
    String(@V)
    @N.toString()
    (@N | 0).toString({{2 8 16 36}})
    @I.toString(2)
    @N.toFixed(@C)
    @N.toFixed()
    @B.toString()
    @L.toString()
    @S.{{slice substring substr charAt}}(@I)
    @S.{{slice substring substr}}(@I, @I)
    @S.{{slice substring substr}}(@I, undefined)
    @S.{{trim trimStart trimEnd toUpperCase toLowerCase toString valueOf}}()
    @S.{{padStart padEnd}}(@C + 2)
    @S.{{padStart padEnd}}(@C * 2, @S)
    @S.repeat(@C)
    encodeURIComponent(@S)
    decodeURIComponent(encodeURIComponent(@S))
    @S.concat(@S, @A)
    @S.{{replace replaceAll}}(@S, @S)
    @S.{{replace replaceAll}}({{"a" "" "," "1"}}, {{"" "-" "$&$&" "$$" "$'"}})
    @S.replace(@P, @S)
    @S.replace(@P, {{"" "[$1]" "$2$1" "<$&>"}})
    @S.{{replace replaceAll}}(@Q, {{"" "-" "$1." "$&$&"}})
    @S.{{replace replaceAll}}(@Q, (_a:S) => @S)
    @S.replace(@P, (..._a«: unknown[]») => _a.join("|"))
    String.fromCharCode(@C + 64, 233)
    @L.join()
    @H.join(@S)
    @W.join({{"" undefined "-"}})
    @T.join(@S)
    @G.join(";")
    JSON.stringify(@V) ?? "none"
    JSON.stringify([@U, { a: @U, f: @F }, @H])
    JSON.stringify(@R, null, Math.floor(@C))
    JSON.stringify([@G, @O], null, {{1 "-" ""}})
    JSON.stringify(@R, (_k, _v) => (_k === @K ? undefined : _v))
    JSON.stringify(@O, ["x", "y"])
    JSON.stringify({ when: @D, own: { toJSON: () => @U } })
    JSON.stringify([new Error(@S), @M, @E])
    @D.{{toISOString toUTCString}}()
    new {{Error TypeError RangeError SyntaxError}}(@S).{{message name toString()}}
    new Error(@A).message
    \`\${new {{Error RangeError}}(@S)}\``,
  B: lines`
    {{isNaN isFinite}}(@A)
    {{isNaN isFinite}}(@N)
    Number.{{isNaN isFinite isInteger isSafeInteger}}(@U)
    Number.{{isInteger isSafeInteger}}(@N)
    Boolean(@V)
    Array.isArray(@V)
    Object.is(@U || 0, @U || 0)
    Object.hasOwn(@R, @K)
    @R.hasOwnProperty(@K)
    Object.hasOwn(@H, @I)
    @L.includes(@N)
    [@T, @D].includes(@B ? @T : @D)
    @L.includes(@I, @I)
    @H.includes(@U)
    @W.includes(@S)
    @T.includes(@I)
    @L.{{some every}}((_a:N, _i~I) => @B)
    @H.{{some every}}((_a:U) => @U)
    @T.{{some every}}((_a:N) => @N)
    @S.{{includes startsWith endsWith}}(@S)
    @S.{{includes startsWith endsWith}}({{"a" "" "bc" "1"}}, @I)
    @P.test(@S)
    @Q.test(@S)
    @M.{{has delete}}(@K)
    @E.{{has delete}}(@I)
    new Set«<unknown>»(@H).has(@U)
    Date.now() % 1 === 0`,
  U: lines`
    @L.{{pop shift}}()
    @H.{{pop shift}}()
    @L.at(@I)
    @T.at(@I)
    @S.{{at codePointAt}}(@I)
    @L.{{find findLast}}((_a:N, _i~I) => @B)
    @T.{{find findLast}}((_a:N) => @B)
    @H.reduce((_a, _b) => _a ?? _b, @U)
    @M.get(@K)
    new Map«<unknown, number>»([[@U, 1], [@U, 2]]).get(@U)
    @S.match(@P)?.{{index length [0] [1]}}
    @Q.exec(@S)?.{{index [0]}}`,
  L: lines`
    @L.slice(@I)
    @L.slice(@I, @I)
    @L.{{splice toSpliced}}(@I)
    @L.{{splice toSpliced}}(@I, @I)
    @L.{{splice toSpliced}}(@I, @I, @N, @N)
    @L.concat(@L, @N)
    @L.map((_a:N, _i~I) => @N)
    @L.map(@F)
    @L.filter((_a:N, _i~I) => @B)
    @L.flatMap((_a:N) => (@B ? @L : _a))
    @L.{{sort toSorted reverse toReversed slice}}()
    @L.{{sort toSorted}}((_a, _b) => (_a & 3) / 4 - (_b & 3) / 4)
    @L.{{sort toSorted}}((_a, _b) => (_b | 0) - (_a | 0))
    @L.fill(@N)
    @L.fill(@N, @I, @I)
    @L.with(@I, @N)
    @G.flat()
    @W.map({{Number parseFloat parseInt}})
    new Array«<number>»(@C).fill(@N)
    Array.from({ length: @C }, (_a, _i~I) => @N)
    Array.from(@T)
    Array.from(@E, (_a:N) => @N)
    Array.of(@N)
    [...@L.{{keys values}}()]
    [...@M.values()]
    Object.values(@R)
    structuredClone(@L)`,
  W: lines`
    @S.split(@S)
    @S.split({{"" "," "a" "bc"}})
    @S.split({{"" ","}}, @I)
    @S.split({{/,/ /\s+/ /\d/ /b*/ /(,)/}})
    @S.match(@Q) ?? [@S]
    Array.from(@S)
    Object.keys(@R)
    Object.keys(@O)
    Object.keys(@H)
    Object.keys(@T)
    Object.keys(@S)
    Object.getOwnPropertyNames(@R)
    @W.{{sort toSorted reverse}}()
    @W.sort((_a, _b) => _a.length - _b.length)
    @W.filter(Boolean)
    @H.map(String).filter(() => true)
    [...@M.keys()]
    [...new Set(@W)]`,
  H: lines`
    @H.{{sort toSorted reverse toReversed slice flat}}()
    @H.concat(@U, @H, @U)
    @H.{{slice splice}}(@I, @I)
    @H.map((_a:U, _i~I) => @U)
    @H.filter((_a:U) => @B)
    @H.fill(@U, @I)
    new Array(@C)
    Array.from(@H)
    Object.values(@H)
    Object.assign(@H, @L)
    [...new Set(@H)]`,
  G: lines`
    [...@L.entries()]
    [...@T.entries()]
    @G.map((_a:L) => @L)
    @G.{{sort reverse slice}}()
    @G.concat([@L], @G)`,
  T: lines`
    new Typed(@L)
    new Typed(@C)
    new Typed(@T)
    new Typed([@N, @N])
    new Typed(@H« as number[]»)
    new Typed(@T.slice().buffer« as ArrayBuffer»)
    @T.{{slice subarray}}(@I)
    @T.{{slice subarray}}(@I, @I)
    @T.fill(@N)
    @T.fill(@N, @I ?? 0, @I)
    @T.map((_a:N, _i~I) => @N)
    @T.filter((_a:N) => @B)
    @T.{{sort toSorted reverse toReversed slice}}()
    @T.sort((_a, _b) => (_b | 0) - (_a | 0))
    @T.with(@I, @N)`,
  O: lines`
    Object.assign({}, @O, { y: @N })
    Object.assign(@O, @B ? { x: @N } : null)
    structuredClone(@O)`,
  R: lines`
    Object.fromEntries(@M)
    Object.fromEntries(@W.map((_a:S, _i~I) => [_a, @N]))
    Object.assign(@R, @R)
    structuredClone(@R)`,
  M: lines`
    @M.set(@K, @N)
    new Map(@M)
    new Map(Object.entries(@R))`,
  E: lines`
    @E.add(@N)
    new Set([...@E, @N])
    new Set(@T)`,
  D: lines`
    new Date(@N * 1000)
    new Date(+@D - @N)
    new Date(@D)
    new Date(2024, @C)
    new Date({{2024 1999 1969 99}}, @I, @I, @I)`,
  V: lines`
    Math.{{sqrt cbrt log log2 log10 exp sin cos tan asin acos atan}}(@I)
    Math.{{hypot pow atan2}}(@I || 0, @I || 0)
    JSON.parse(@S)
    JSON.parse(JSON.stringify([@V]))
    JSON.parse({{'[1,]' '{a:1}' '{"a":1}x' '{"2":1,"1":[]}' '"\\u00e9\\n"' '-1.5e2' '01' '[1' "'a'" '[-]'}})
    JSON.parse(JSON.stringify(@R), (_k, _v) => (typeof _v === "number" ? @U : _v))
    Object.entries(@R)
    Object.{{entries values keys}}(@A)
    Object.entries(Object.groupBy(@W, (_a:S) => @K))
    [@G, [@H]].flat(@I)
    [...@S.matchAll(@Q)].map((_a) => [_a.index, ..._a])
    @P.exec(@S)?.slice()
    @D.toJSON()`,
};
