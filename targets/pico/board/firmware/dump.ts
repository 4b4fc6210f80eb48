// Brings a value from the emulated board as `plain` would give it under XState.
import { fromBytes } from '../../../../tools/compiler/espruino/bytes.ts';
import { plain } from '../../../node/plain.ts';
import { oneLine } from '../../build/literal.ts';
import { SEND_TEXT } from './trace.ts';

/** Espruino prints too few digits of a fraction, so it comes under this key, as its bytes or its parts. */
const FLOAT = '\xff';

/** JSON for the number `v`. */
const AS_BYTES = `'"'+btoa(new Float64Array([v]).buffer)+'"'`;

/**
 * The same with no Float64Array: its high and low 30 bits, and a power of 256. JSON has no word for
 * what is not finite, so that is one of three divisions by 0.
 */
export const AS_PARTS = `JSON.stringify((m=>{
  if(!isFinite(m))return[(m>0)-(m<0)];
  var sign=m<0?-1:1,e=0;
  for(m*=sign;m>=1073741824*1073741824.0;e++)m/=256;
  for(;m!=Math.floor(m);e--)m*=256;
  var high=Math.floor(m/1073741824);
  return[sign*high,sign*(m-high*1073741824),e]})(v))`;

export function numberOf(sent: string | number[]): number {
  if (typeof sent === 'string') return Buffer.from(sent, 'base64').readDoubleLE();
  const [high, low, power] = sent;
  return sent.length === 1 ? high / 0 : (high * 2 ** 30 + low) * 16 ** power * 16 ** power;
}

/** A function that sends a value as JSON. It goes in pieces, since a copy might not fit in RAM. */
export const dumpBy = (sendText: string, number: string): string =>
  oneLine(`(value=>{
  var out=${sendText};
  function put(v,within){
    if(typeof v=="function")v="[function]";
    if(v instanceof Pin)v=""+v;
    if(typeof v=="number"&&v!==(v|0))return out('{"\\\\u00ff":'+${number}+'}');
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

export const DUMP = dumpBy(SEND_TEXT, AS_BYTES);

export function readDump(json: string): unknown {
  const revive = (_: string, value: unknown): unknown => {
    if (typeof value === 'string') return fromBytes(value);
    if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
    if (FLOAT in value) return numberOf(value[FLOAT] as string | number[]);
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [fromBytes(key), part]));
  };
  return plain(JSON.parse(json, revive));
}
