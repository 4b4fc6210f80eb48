// Runs on Espruino before the console. It stands in for the parts that QEMU's chip lacks, makes the
// moves in PLAN, and counts instructions. Graphics, timers and the writes to the pins are real.
/* global A6, COUNTER, E, Modules, PLAN, count, peek32, report */
var probe = { y: 0.5, up: 1, at: 0, counts: [], flash: global.require('Flash') };

global.USB = { setConsole: function () {} };
E.enableWatchdog = () => {};
E.hwRand = () => PLAN.seed;
// The LCD's start-up waits then last as many instructions as they would on a Pico.
global.getTime = () => peek32(COUNTER) / 42e6;
global.analogRead = {
  // Like the real one, the stand-in for a stick at rest is a bound native function.
  bind: (_, pin) =>
    pin == A6 && PLAN.moves.includes('down') ? () => probe.y : Math.abs.bind(Math, 0.5),
};
global.digitalRead = () => probe.up;
global.setWatch = (callback) => (probe.edge = callback);
// QEMU's flash can be read, but not written.
Modules.addCached('Flash', function () {
  exports.getFree = () => [{ addr: 0x08060000 }];
  exports.read = probe.flash.read;
});
// These stand-ins note when the pins were last written, which adds their own cost to the count.
probe.analogWrite = global.analogWrite;
if (PLAN.moves.includes('down')) {
  global.analogWrite = function (pin, duty, options) {
    probe.analogWrite(pin, duty, options);
    probe.lastWrite = peek32(COUNTER);
  };
}
if (PLAN.moves.includes('steps')) {
  probe.shiftOut = global.shiftOut;
  global.shiftOut = function (pins, options, data) {
    'jit';
    probe.shiftOut(pins, options, data);
    probe.lastWrite = peek32(COUNTER);
  };
}

probe.timers = () => global['\xFF'].timers;

// Steps are slowed, so that they are the only timers between a blink and 600 ms.
probe.watchStep = function (timer) {
  var step = timer.cb;
  if (
    timer.watched ||
    timer.intr ||
    timer.time < 5.5 * probe.poll.intr ||
    timer.time > 20 * probe.poll.intr
  )
    return;
  timer.watched = true;
  timer.cb = function () {
    var start = (probe.lastWrite = peek32(COUNTER));
    step();
    probe.counts.push((probe.lastWrite - start) >>> 0);
    probe.timers().forEach(probe.watchStep);
  };
};

// QEMU's chip wakes only every 100 ms, so the button's debounce timer is run by hand.
probe.setButton = function (level) {
  probe.up = level;
  probe.edge();
  var id = probe.timers().length - 1;
  var settle = probe.timers()[id].cb;
  clearTimeout(id);
  settle();
};

// Each returns true to be called again.
probe.moves = {
  wait: function () {},
  press: () => [0, 1].forEach(probe.setButton),
  down: function () {
    probe.y = 1;
    // A move ends with a click, after the LCD and the matrix.
    var start = peek32(COUNTER);
    probe.poll.cb();
    probe.counts.push((probe.lastWrite - start) >>> 0);
    probe.y = 0.5;
    probe.poll.cb();
  },
  steps: function () {
    probe.timers().forEach(probe.watchStep);
    return probe.counts.length < PLAN.steps;
  },
  // A timer that is always due keeps the chip awake, which shows what the event loop itself costs.
  rest: function () {
    var turns = 0;
    var turn = () => ++turns == 100 && probe.finish();
    var own = count(turn);
    var poll = count(probe.poll.cb);
    probe.finish = function () {
      var loop = ((peek32(COUNTER) - probe.start) >>> 0) / 99 - own;
      report({ counts: [poll + Math.round(loop)] });
    };
    clearInterval(probe.interval);
    probe.poll.cb = turn;
    probe.poll.intr = probe.poll.time = 1;
    probe.start = peek32(COUNTER);
  },
};

// Espruino calls this once the boot code has finished.
global.onInit = function () {
  var boot = peek32(COUNTER) - probe.start;
  probe.poll = probe.timers().find((timer) => timer && timer.intr);
  probe.interval = setInterval(function () {
    var move = PLAN.moves[probe.at];
    if (!move) report({ boot: boot, counts: probe.counts });
    else if (!probe.moves[move]()) probe.at++;
  }, 70);
};
probe.start = peek32(COUNTER);
