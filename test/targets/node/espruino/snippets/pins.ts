export const PINS = {
  'an input at rest follows its pull, and BTN is up': {
    parts: { key: { part: 'button', pin: 'B8', resistor: true } },
    code: `pinMode(B4, "input_pullup"); pinMode(B5, "input_pulldown"); pinMode(A7, "input_pullup", true);
      see([BTN, B4, B5, A7, B8].map((pin) => digitalRead(pin)))`,
    gives: [[0, 1, 0, 0, 1]],
  },
  'a pin prints as the chip’s name, and counts as its number': {
    code: `see("" + LED1, BTN.toString(), LED1 === B2, BTN === C13, B12 - 0, [B3],
      Pin(19) === B3, Pin("B3") === B3, Pin("Z9"), B3 instanceof Pin)`,
    gives: ['B2', 'C13', true, true, 27, ['B3'], true, true, null, true],
  },
  'pins that the Pico lacks': {
    code: `see(typeof C5, typeof B11, thrown(() => digitalWrite(C5, 1)),
      thrown(() => digitalWrite("LED1", 1)), thrown(() => digitalRead()), thrown(() => pinMode(99)))`,
    gives: ['undefined', 'undefined', 'ReferenceError', 'Error', 'Error', 'Error'],
  },
  'modes at the start': {
    code: `see([A0, B3, B6, BTN].map((pin) => getPinMode(pin)))`,
    gives: [['analog', 'analog', 'af_output', 'input_pulldown']],
  },
  'reading and writing set the mode, unless pinMode has': {
    code: `digitalWrite(B3, 1); see(getPinMode(B3), digitalRead(B3), getPinMode(B3));
      pinMode(B3, "output"); see(digitalRead(B3), B3.getMode());
      pinMode(B3, "input_pulldown"); digitalWrite(B3, 1); see(digitalRead(B3), B3.getMode());
      pinMode(B3); see(B3.getMode(), B3.read(), B3.getMode());
      pinMode(B3, "input_pullup", true); B3.set(); see(B3.getMode());
      analogRead(A5); see(A5.getMode(), thrown(() => pinMode(B3, "pullup")))`,
    gives: [
      ...['output', 0, 'input', 1, 'output', 0, 'input_pulldown'],
      ...['input_pulldown', false, 'input', 'output', 'analog', 'Error'],
    ],
  },
  'what counts as high': {
    code: `var pins = [B3, B4, B5]; pins.forEach((pin) => pinMode(pin, "output"));
      [true, 5, 1, -2, false].forEach((it) => { digitalWrite(pins, it); see(digitalRead(pins)) });
      [0.7, "1", "on", 256].forEach((it) => { digitalWrite(B3, it); see(digitalRead(B3)) });
      B3.write(0.7); see(B3.read(), B3.toggle(), B3.toggle())`,
    gives: [7, 5, 1, 6, 0, 0, 1, 0, 1, true, false, true],
  },
  'an object can stand for a pin': {
    code: `digitalWrite({ write: see }, 3); see(digitalRead({ read: () => 6 }))`,
    gives: [3, 6],
  },
  'pulls and open drain give way to the wire': {
    code: `pinMode(B3, "input_pullup"); pinMode(B4, "opendrain_pullup"); B4.set();
      var look = () => see(digitalRead([B3, B4]));
      look(); setTimeout(look, 100); setTimeout(() => { B4.reset(); look() }, 300)`,
    steps: 'pin B3 0\npin B4 0\nwait 200\npin B4 1\nwait 200',
    gives: [3, 0, 0],
  },
  'the ADC has 12 bits': {
    code: `setTimeout(() => see([A5, A6, A7].map((pin) => pin.analog() * 4096)), 100)`,
    steps: 'pin A5 0.3\npin A6 1\nwait 200',
    gives: [[1229, 4095, 0]],
  },
  'PWM takes a pin, and a channel has one duty cycle': {
    code: `pinMode(B8, "output"); analogWrite(B8, 0.25); B8.set(); see(B8.getMode());
      analogWrite(B9, 0.5); B9.set(); see(B9.getMode());
      analogWrite(A6, 0.1); analogWrite(B4, 0.6); analogWrite(A8, 7)`,
    steps: 'expect pin B8 0.25\nexpect pin B9 1\nexpect pin A6 0.6\nexpect pin A8 1',
    gives: ['af_output', 'output'],
  },
  'pulses queue': {
    code: `digitalPulse(B3, 1, 200); digitalPulse(B3, 0, [200, 200]);
      see(thrown(() => digitalPulse(B4, 1, -1)))`,
    steps: `wait 100\nexpect pin B3 1\nwait 200\nexpect pin B3 0
      wait 200\nexpect pin B3 1\nwait 200\nexpect pin B3 0`,
    gives: ['Error'],
  },
  'a pulse of 0 waits for the others': {
    code: `pinMode(B3, "output"); B3.pulse(1, 5); see(B3.read()); B3.pulse(1, 0); see(B3.read())`,
    gives: [true, false],
  },
  shiftOut: {
    code: `var pins = [B3, B4]; pins.forEach((pin) => pin.mode("output"));
      shiftOut(pins, { clk: B5, clkPol: 1, repeat: 2 }, [0, 0b1001]);
      see(digitalRead(pins), B5.getMode(), thrown(() => shiftOut(B3, { clock: B5 }, 1)))`,
    steps: 'expect pin B5 0',
    gives: [2, 'output', 'Error'],
  },
  'watches hear their edges, once or again and again': {
    code: `var hear = (name) => (e) => see(name + " " + e.state + " " + e.pin + " " + !!e.lastTime);
      see(setWatch(hear("fall"), B3, { edge: "falling", repeat: true }), setWatch(hear("once"), B3));
      setWatch(hear("rise"), B3, { edge: 1, repeat: true })`,
    steps: 'pin B3 1\nwait 20\npin B3 0\nwait 20\npin B3 1\nwait 20',
    gives: [
      ...[1, 2, 'once true B3 false', 'rise true B3 false'],
      ...['fall false B3 true', 'rise true B3 true'],
    ],
  },
  'a watch hears the program’s own write, once the program is idle': {
    code: `pinMode(B3, "output"); setWatch((e) => see(e.state), B3); B3.set(); see("written")`,
    steps: 'wait 20',
    gives: ['written', true],
  },
  'mistakes with watches': {
    code: `var id = setWatch(see, A5); clearWatch(id);
      see(thrown(() => clearWatch(id)), thrown(() => clearWatch(undefined)), thrown(() => clearWatch()),
        thrown(() => setWatch(see, B3, { edge: "up" })), thrown(() => setWatch(5, B3)), setWatch(see, B5))`,
    gives: ['Error', 'Error', null, 'TypeError', 'Error', 1],
  },
  'a level that is shorter than the debounce is not heard': {
    code: `setWatch((e) => see(e.state, Math.round((getTime() - e.time) * 10)), B3,
      { repeat: true, debounce: 200 })`,
    steps: `pin B3 1\nwait 150\npin B3 0\nwait 100\npin B3 1\nwait 150\npin B3 0\nwait 300
      pin B3 1\nwait 300`,
    gives: [true, 2],
  },
  'the button is debounced, and heard as it goes down': {
    code: `setWatch((e) => see(e.state), BTN, true)`,
    steps: 'pin BTN 1\nwait 10\npin BTN 0\nwait 60\npin BTN 1\nwait 60\npin BTN 0\nwait 60',
    gives: [true],
  },
  'a watch that is cleared during its debounce still fires': {
    code: `var id = setWatch((e) => see(e.state), B3, { debounce: 200, repeat: true });
      setTimeout(() => clearWatch(id), 100)`,
    steps: 'pin B3 1\nwait 150\npin B3 0\nwait 200',
    gives: [true],
  },
};
