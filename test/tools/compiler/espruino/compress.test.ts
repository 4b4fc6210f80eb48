// Terser is given a tree and gives one, so all that its parser and printer would do is ours to do.
import { compress } from '../../../../tools/compiler/espruino/passes/minify.ts';
import { print } from '../../../../tools/compiler/espruino/print.ts';
import { after } from './passes.ts';

const compressed = (code) => print(after(code, compress)).code;

test.each([
  'f({a:1,"a b":2,"":3,1.5:4,"-1":5,Infinity:6,default:7,get b(){},set b(v){},"c d"(){}});',
  'f(1e5,.5,1e-7,-0,NaN,1/0,null,/a/g,1n,"\\n",[,1],a.Infinity,import("a"));',
  'f(()=>{"jit";return 1},function(){"jit";return 2});',
  'do{f()}while(g());',
  'f(class extends Array{#a=1;static b=2;static{f()}#c(){return#a in this}get"d e"(){return this.#c()}});',
])('%s comes back as it was', (code) => expect(compressed(code)).toBe(code));

test('the annotations of calls are heeded', () => {
  expect(compressed('var a = /* @__PURE__ */ f(); g();')).toBe('g();');
  expect(compressed('function a() { f(); } g(/* @__NOINLINE__ */ a());')).toContain('g(a())');
});
