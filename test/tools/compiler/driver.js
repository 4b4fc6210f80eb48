// Drives one actor on a simulated clock, and prints all that can be observed. It runs unbuilt on
// Node and on Espruino, so it keeps to the JavaScript that both have.

/** How many times `burn()` is true in one step: a guard that stops a random chart looping. */
var FUEL = 12;

var ascii = (letter) => (letter > '~' || letter < ' ' ? '#' + letter.charCodeAt(0) : letter);

/** Data that prints alike on both engines. Messages differ after their first word, and keys in order. */
function plain(value) {
  if (typeof value === 'string') return value.split('').map(ascii).join('');
  if (typeof value !== 'object' || !value) return typeof value === 'function' ? 'function' : value;
  if (Array.isArray(value)) return value.filter(() => true).map(plain);
  if (typeof value.message === 'string') return 'error: ' + value.message.split(' ')[0];
  if (typeof value.send === 'function') return 'actor ' + value.id;
  if (value.status === 'error') return ['failed', plain(value.error)];
  var isSnapshot = typeof value.matches === 'function';
  var keys = isSnapshot ? ['context', 'output', 'status', 'value'] : Object.keys(value).sort();
  var copy = {};
  keys.forEach(function (key) {
    if (value[key] !== undefined) copy[plain(key)] = plain(value[key]);
  });
  return copy;
}

function createWorld(print) {
  var now = 0;
  var serial = 0;
  var timers = [];
  var world = {
    fuel: FUEL,
    burn: () => world.fuel-- > 0,
    log: function () {
      var values = [now];
      // Espruino's `arguments` cannot be sliced if some are undefined.
      for (var at = 0; at < arguments.length; at++) values.push(plain(arguments[at]));
      print('@' + JSON.stringify(values));
    },
    Date: { now: () => now },
    setTimeout: (run, ms) => (
      timers.push({ id: ++serial, due: now + (ms || 0), run: run }),
      serial
    ),
    clearTimeout: (id) => void (timers = timers.filter((timer) => timer.id !== id)),
    pending: () => timers.length,
    /** Runs the first timer that is due by then, or else moves on to then. */
    tick: function (until) {
      var next = timers.reduce((a, b) => (b.due < (a ? a.due : until + 1) ? b : a), null);
      now = next ? next.due : until;
      if (!next) return false;
      world.clearTimeout(next.id);
      next.run();
      return true;
    },
  };
  return world;
}

/**
 * A step is an event, a wait in milliseconds, null for `stop`, or true to go on in a new actor
 * from the persisted snapshot. `later` calls back once all promises have settled.
 */
function drive(world, make, plan, later) {
  var log = world.log;
  var actor, last;

  function describe(snapshot) {
    if (snapshot.status === 'error') return [snapshot, snapshot.value, snapshot.context];
    var tags = plan.tags.filter((tag) => snapshot.hasTag(tag));
    return [snapshot, tags, plan.states.filter((state) => snapshot.matches(state))];
  }

  function persisted() {
    var given = actor.getPersistedSnapshot();
    var saved = JSON.parse(JSON.stringify(given));
    // Espruino's JSON has an error's message, and Node's does not.
    var keepErrors = function (from, to) {
      if (from.error) to.error = { message: from.error.message };
      for (var id in from.children)
        keepErrors(from.children[id].snapshot, to.children[id].snapshot);
    };
    keepErrors(given, saved);
    var sorted = function (part) {
      if (part.status === 'error') return part;
      var copy = Object.assign({}, part, { historyValue: {}, children: {} });
      var id;
      for (id in part.historyValue)
        copy.historyValue[id] = part.historyValue[id].map((one) => one.id).sort();
      for (id in part.children) {
        copy.children[id] = Object.assign({}, part.children[id], {
          snapshot: sorted(part.children[id].snapshot),
        });
      }
      return copy;
    };
    log('persisted', sorted(saved));
    return saved;
  }

  function look(step) {
    var snapshot = actor.getSnapshot();
    log('after', step, describe(snapshot), snapshot === last);
    last = snapshot;
    if (plan.lean || snapshot.status === 'error') return;
    world.fuel = FUEL;
    log(
      'has',
      Object.keys(snapshot.children).sort(),
      plan.offers.map((event) => snapshot.can(event)),
    );
  }

  function begin(options) {
    options.logger = log;
    actor = make(options);
    look('creation');
    actor.subscribe({
      next: (snapshot) => log('next', describe(snapshot)),
      error: (error) => log('failed', error),
      complete: () => log('complete'),
    });
    if (!plan.lean) actor.on('*', (event) => log('emitted', event));
    actor.start();
  }

  function wait(until, then) {
    if (world.tick(until)) later(() => wait(until, then));
    else then();
  }

  function take(at) {
    if (at === plan.steps.length) return log('END', world.pending());
    var step = plan.steps[at];
    var next = () => (look(step), take(at + 1));
    world.fuel = FUEL;
    if (typeof step === 'number') return wait(world.Date.now() + step, next);
    if (step === null) actor.stop();
    else if (step !== true) actor.send(step);
    else if (!plan.lean && ['active', 'done'].includes(actor.getSnapshot().status)) {
      var snapshot = persisted();
      actor.stop();
      begin({ snapshot: snapshot });
    }
    later(next);
  }

  begin({ input: plan.input });
  later(() => take(0));
}

exports.createWorld = createWorld;
exports.drive = drive;
