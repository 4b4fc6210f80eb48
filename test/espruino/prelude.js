// Runs on Espruino itself, before the program. It swaps pins, timers and flash for stand-ins that
// follow a recorded timeline and print each call. The language, Graphics and E stay real.
// It keeps to the JavaScript that Espruino knows, and to few variables, since they are measured.
/* global E, Graphics, print */

global.harness = (function () {
  const realRequire = require;
  const storage = realRequire('Storage');
  const settings = storage.readJSON('harness.json');
  const realSetTimeout = setTimeout;
  const inputs = settings.inputs;
  const timers = {};
  const writes = [];
  let now = settings.now;
  let seconds = 0;
  let onEdge;
  let onUncaught;

  function report(name, args) {
    print('@' + JSON.stringify([name, now, args]));
  }

  // Pins

  ['pinMode', 'digitalWrite', 'analogWrite', 'shiftOut'].forEach(function (name) {
    global[name] = function () {
      report(name, arguments);
    };
  });
  global.analogRead = global.digitalRead = (pin) => inputs[pin];
  global.setWatch = (callback) => (onEdge = callback);
  global.clearWatch = () => (onEdge = undefined);
  // A script of many steps never lets Espruino idle, and real errors should fail the test.
  E.enableWatchdog = () => {};
  process.on = (_, handler) => (onUncaught = handler);
  if (!settings.isLinux) global.USB = {};
  global.USB.setConsole = (force) => report('setConsole', [force]);
  global.getTime = function () {
    report('getTime', []);
    return (seconds += settings.secondsPerCall);
  };
  E.hwRand = () => settings.seed;

  if (settings.isLinux) {
    // Linux has no pins called B15.
    global.Pin = function (name) {
      return name;
    };
    // Its fast path for one bit a pixel lights any colour but 0, where the Pico takes the lowest
    // bit. A buffer that is not in one piece keeps it on the Pico's path.
    const createArrayBuffer = Graphics.createArrayBuffer;
    Graphics.createArrayBuffer = function (width, height, bpp, options) {
      const graphics = createArrayBuffer(width, height, bpp, options);
      if (bpp === 1) graphics.buffer = E.toArrayBuffer('\0'.repeat(width * height));
      return graphics;
    };
  }

  // Timers, whose ids come round again as Espruino's do

  function addTimer(repeats, args) {
    let id = 1;
    for (const used in timers) id = +used + 1;
    const ms = Math.max(repeats, Math.round(args[1] || 0));
    const timer = (timers[id] = { due: now + ms, run: args[0] });
    if (repeats) timer.ms = ms;
    if (args.length > 2) timer.args = args.slice(2);
    return id;
  }
  global.setTimeout = function () {
    return addTimer(0, arguments);
  };
  global.setInterval = function () {
    return addTimer(1, arguments);
  };
  global.clearTimeout = global.clearInterval = function () {
    // Espruino counts a named parameter among the arguments even when none is passed.
    const id = arguments[0];
    if (!arguments.length) Object.keys(timers).forEach((each) => delete timers[each]);
    else if (id === undefined) throw new Error('clearTimeout(undefined) not allowed');
    else delete timers[id];
  };
  Date.now = () => now;

  function fireNext(until) {
    let id;
    for (const each in timers) if (!id || timers[each].due < timers[id].due) id = each;
    if (!id || timers[id].due > until) return false;
    const timer = timers[id];
    now = timer.due;
    if (timer.ms) timer.due += timer.ms;
    timer.run.apply(undefined, timer.args || []);
    if (!timer.ms && timers[id] === timer) delete timers[id];
    return true;
  }

  // Flash: QEMU's is read-only, so writes go to a journal that is laid over what was there at boot

  function overlay(bytes, area, offset) {
    writes.forEach(function (write) {
      const at = write[1] - offset;
      if (write[0] !== area) return;
      if (!write[2]) bytes.fill(255);
      else if (at < bytes.length && at + write[2].length > 0) {
        for (let i = Math.max(0, -at); i < write[2].length && at + i < bytes.length; i++) {
          bytes[at + i] &= write[2].charCodeAt(i);
        }
      }
    });
    return bytes;
  }

  const modules = {
    neopixel: {
      write: (pin, bytes) => report('neopixelWrite', [pin, new Uint8Array(bytes)]),
    },
    Flash: {
      getFree: () => settings.freeFlash,
      read: function (length, address) {
        const bytes = new Uint8Array(length).fill(255);
        bytes.set(storage.read('harness.sector', address - settings.sector, length));
        return overlay(bytes, 0, address);
      },
      write: function (data, address) {
        report('flash.write', arguments);
        writes.push([0, address, data]);
      },
      erasePage: function () {
        report('flash.erasePage', arguments);
        writes.push([0]);
      },
    },
    Storage: {
      read: function (name, offset, length) {
        const text = storage.read(name, offset, length);
        if (!writes.some((write) => write[0] === name)) return text;
        return E.toString(overlay(new Uint8Array(E.toUint8Array(text)), name, offset || 0));
      },
      write: function (name, data, offset) {
        report('storage.write', arguments);
        writes.push([name, offset, data]);
        return true;
      },
    },
  };
  global.require = (name) => modules[name] || realRequire(name);

  // The timeline

  const usage = () => process.memory().usage - E.getSizeOf(writes);

  realSetTimeout(function () {
    eval(storage.read('harness.timeline'));
    report('end', []);
  }, 1);

  return {
    advance: function (ms) {
      const until = now + ms;
      while (fireNext(until));
      now = until;
    },
    set: (pin, value) => (inputs[pin] = value),
    fault: (message) => onUncaught(new Error(message)),
    edge: () => onEdge && onEdge(),
    frame: () => report('frame', [usage()]),
    /** Takes up variables until about `free` are left for the program, which boots next. */
    ready: function (free) {
      // What process.memory() returns is itself some 60 variables, so it is never kept.
      const spare = process.memory().free - free;
      if (free) global.ballast = new ArrayBuffer(spare * process.memory().blocksize);
      report('ready', [usage(), process.memory().free]);
    },
  };
})();
