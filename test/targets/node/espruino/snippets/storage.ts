const using = (code) => `var S = require("Storage"); ${code}`;

export const STORAGE = {
  'files outlive the power': {
    code: using(
      `var count = (S.readJSON("boots") || 0) + 1; S.writeJSON("boots", count); see(count)`,
    ),
    steps: 'power-cycle\npower-cycle',
    gives: [3],
    files: { boots: '3' },
  },
  'data of each kind, and parts of a file': {
    code: using(`see(S.write("a", "hello"), S.read("a", 1, 3).toUpperCase(), S.read("a", 9), S.read("none"));
      S.write("b", [65, "B"]); S.write("c", { t: "\\xe9\\n" });
      var buffer = S.readArrayBuffer("a"); see(buffer.length, buffer[1], new Uint8Array(buffer)[4]);
      S.erase("a"); see(S.read("a"), thrown(() => S.write("d", "")), thrown(() => S.write("d")))`),
    gives: [true, 'ELL', '', null, 5, 101, 111, null, 'Error', 'Error'],
    files: { b: 'AB', c: '{"t":"\\u00E9\\n"}' },
  },
  'JSON is written short': {
    code: using(`S.writeJSON("a", { a: 1 / 3, "b c": ["\\xe9\\x01\\x012\\t", undefined], u: undefined,
      t: new Uint8Array(2), $: NaN, n: { x: -1.5 } }); see(S.readJSON("a"))`),
    gives: [
      { a: 0.33333333333, 'b c': ['é\x01\x012\t', null], t: [0, 0], $: null, n: { x: -1.5 } },
    ],
    files: { a: '{a:0.33333333333,"b c":["\\xE9\\1\\x012\\t",null],t:[0,0],"$":null,n:{x:-1.5}}' },
  },
  'JSON is read loosely': {
    code: using(`["{a:1,'b':0x10,c:[1,],/*x*/d:-.5}", "{a:1} x", "{a:1", "hello"].forEach((text) => {
      S.write("a", text); see(S.readJSON("a", true), thrown(() => S.readJSON("a"))) })`),
    gives: [
      ...[{ a: 1, b: 16, c: [1], d: -0.5 }, null, { a: 1 }, null],
      ...[null, 'SyntaxError', null, 'SyntaxError'],
    ],
  },
  'a byte is written once': {
    code: using(`S.write("a", "he", 0, 6); S.write("a", "y", 4); see(S.read("a"),
      thrown(() => S.write("a", "x", 1)), thrown(() => S.write("a", "xy", 5)), thrown(() => S.write("b", "x", 1)))`),
    gives: ['he\xff\xffy\xff', 'Error', 'Error', 'Error'],
  },
  'names are cut to 28 bytes, and listed in the order of writing': {
    code: using(`S.write("f" + "x".repeat(40), "1"); S.write("f2", "2"); S.write("f3", "3"); S.write("f2", "4");
      see(S.list(/^f/), S.read("f" + "x".repeat(30)))`),
    gives: [[`f${'x'.repeat(27)}`, 'f3', 'f2'], '1'],
  },
  'room is counted, and given back by compacting': {
    code: using(`var free = S.getFree(), used = () => see(free - S.getFree());
      S.write("a", "12345"); used(); S.write("a", "12345"); used(); S.write("a", "6"); used();
      see(S.getStats().trashBytes); S.compact(); used();
      see(thrown(() => S.write("a", "x", 0, 50000)), S.read("a"))`),
    gives: [40, 40, 76, 40, 36, 'Error', null],
  },
  'a full Storage has its own words, and is not compacted for the headers of erased files': {
    code: using(`S.write("a", "1"); S.write("big", "x", 0, S.getFree() - 32); S.erase("a");
      try { S.write("a", "2") } catch (error) { see(error.message) }
      S.compact(); see(S.write("a", "2"), S.getFree())`),
    gives: ['Unable to find or create file', true, 0],
  },
  'a StorageFile grows, and is read by lines': {
    code: using(`var file = S.open("log", "w"); file.write("one\\n"); S.open("log", "a").write(2);
      file = S.open("log", "r");
      see(file.getLength(), file.readLine(), file.read(5), file.readLine(), thrown(() => file.write("x")));
      see(S.list(/log/), S.list(undefined, { sf: true }), S.list(/log/, { sf: false }), S.read("log"),
        S.open("none", "r").readLine(), thrown(() => S.open("log")))`),
    gives: [5, 'one\n', '2', null, 'Error', ['log\x01'], ['log'], [], null, null, 'Error'],
    files: { log: 'one\n2' },
  },
  'a StorageFile takes 4 KB at a time': {
    code: using(`var free = S.getFree(), file = S.open("log", "a");
      for (var i = 0; i < 5; i++) file.write(("" + i).repeat(1016));
      see(free - S.getFree(), S.open("log", "r").getLength(), +S.read("log\\x02", 0, 2));
      file.erase(); see(S.list(/log/), thrown(() => file.write("x")),
        thrown(() => S.open("big", "w").write("x".repeat(5000))))`),
    gives: [8192, 5080, 44, [], 'Error', 'Error'],
  },
};
