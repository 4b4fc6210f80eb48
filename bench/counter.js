// Runs on Espruino before the program. Under QEMU's -icount, timer 5 ticks once an instruction.
/* global peek32, poke32, print */
poke32(0x40000c2c, -1);
poke32(0x40000c00, 1);
var COUNTER = 0x40000c24;
var overhead = 0;
function count(work) {
  var start = peek32(COUNTER);
  work();
  return ((peek32(COUNTER) - start) >>> 0) - overhead;
}
overhead = count(function () {});
global.report = (value) => print('RESULT', JSON.stringify(value));
