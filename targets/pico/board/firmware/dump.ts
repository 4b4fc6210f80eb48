// Brings a value from the emulated board as `plain` would give it under XState.
import { fromBytes } from '../../../../tools/compiler/espruino/bytes.ts';
import { plain } from '../../../node/plain.ts';
import { oneLine } from '../../build/literal.ts';
import { SEND_TEXT } from './trace.ts';

/** Espruino prints too few digits of a fraction, so it comes as its bytes, under this key. */
const FLOAT = '\xff';

/** A function that sends a value as JSON. It goes in pieces, since a copy might not fit in RAM. */
export const DUMP = oneLine(`(value=>{
  var out=${SEND_TEXT};
  function put(v,within){
    if(typeof v=="function")v="[function]";
    if(v instanceof Pin)v=""+v;
    if(typeof v=="number"&&v!==(v|0))return out('{"\\\\u00ff":"'+btoa(new Float64Array([v]).buffer)+'"}');
    if(typeof v!="object"||!v)return out(v===undefined?"null":JSON.stringify(v));
    if(v instanceof ArrayBuffer)return out("{}");
    var isList=Array.isArray(v)||typeof v.byteOffset=="number",has=m=>!isList&&typeof v[m]=="function",gap="",
      label=within.indexOf(v)>=0?"circular":has("send")?"actor":has("then")?"promise":has("test")&&has("exec")?"pattern":v instanceof Error&&"error";
    if(label)return out('"['+label+']"');
    within=within.concat([v]);
    var item=(x,key)=>{out(key===undefined?gap:gap+JSON.stringify(""+key)+":");gap=",";put(x,within)};
    if(has("getTime"))return put(v.getTime(),within);
    if(has("toJSON")&&!has("matches"))return put(v.toJSON(),within);
    if(isList||has("has")&&has("forEach")){
      out("[");
      if(isList)for(var at=0;at<v.length;at++)item(v[at]);
      else v.forEach((x,key)=>item(has("add")?x:[key,x]));
      return out("]")}
    out("{");
    (has("matches")?["context","output","status","value"]:Object.keys(v)).forEach(key=>{
      if(v[key]!==undefined&&key[0]!="\\xff")item(v[key],key)});
    out("}")}
  put(value,[]);
  out("\\0")})`);

export function readDump(json: string): unknown {
  const revive = (_: string, value: unknown): unknown => {
    if (typeof value === 'string') return fromBytes(value);
    if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
    if (FLOAT in value) return Buffer.from(value[FLOAT] as string, 'base64').readDoubleLE();
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [fromBytes(key), part]));
  };
  return plain(JSON.parse(json, revive));
}
