import { testPrograms } from './same-as-node.ts';

testPrograms('classes', {
  'a computed field name is worked out once for all instances': [
    `let count = 0;
    class Tag { ['n' + ++count] = count; }
    print(JSON.stringify([new Tag(), new Tag()]), count);`,
    '[{"n1":1},{"n1":1}] 1',
  ],
  'the parent comes first, then every name, then the statics in order': [
    `const seen = [], note = (word, value = word) => (seen.push(word), value);
    class Base {}
    class Mixed extends note('parent', Base) {
      static [note('a')] = note('value');
      [note('b')] = 1;
      static { note('block'); }
      static [note('c')]() {}
      get [note('d')]() { return 4; }
      [note('e')]() { return 5; }
    }
    print(seen.join(), new Mixed()['d'], new Mixed()['e']());`,
    'parent,a,b,c,d,e,value,block 4 5',
  ],
  'a computed name sees the `this` and the loop variable around the class': [
    `const made = [];
    const maker = { word: 'w', run() { for (const n of [1, 2]) made.push(class { static [this.word] = n; [this.word + n] = 0; }); } };
    maker.run();
    print(made.map((Kind) => Kind['w'] + Object.keys(new Kind())[0]).join());`,
    '1w1,2w2',
  ],
  'a static block keeps its variables': [
    `var size = 1;
    class Box { static { var size = 2; this.size = size; } }
    print(size, Box.size);`,
    '1 2',
  ],
  "a subclass follows its parent's static until it is given its own": [
    `class Top { static level = 1; }
    class Middle extends Top {}
    class Low extends Middle {}
    const show = () => print(Top.level, Middle.level, Low.level);
    Top.level = 2; show();
    Middle.level += 5; show();
    Low.level++; Top.level = 0; show();`,
    '2 2 2 | 2 7 7 | 0 7 8',
  ],
  'a static that is added or replaced later is inherited too': [
    `class Shape { static kind() { return 'old'; } static count() { return (this.made = (this.made || 0) + 1); } }
    class Ring extends Shape {}
    Shape.unit = 'mm';
    Shape.kind = function () { return this === Ring; };
    print(Ring.unit, Ring.kind(), Shape.count(), Ring.count(), Shape.made);`,
    'mm true 1 2 1',
  ],
  'static getters and setters run on the class that they are reached through': [
    `class Port { static raw = 1; static get speed() { return this.raw * 10; } static set speed(to) { this.raw = to / 10; } }
    class Fast extends Port { static raw = 2; }
    class Faster extends Fast { static get speed() { return super.speed + 1; } static set speed(to) { super.speed = to * 2; } }
    print(Port.speed, Fast.speed, Faster.speed);
    Fast.speed = 50; Faster.speed = 40;
    print(Port.raw, Fast.raw, Faster.raw);`,
    '10 20 21 | 1 5 8',
  ],
  'every kind of assignment to super reaches the setter of the parent': [
    `class Knob { get turn() { return this.raw; } set turn(to) { this.raw = to; } }
    class Geared extends Knob {
      get turn() { return -1; }
      set turn(to) { print('own setter'); }
      run(key) {
        print(super.turn = 2, super.turn += 3, super.turn++, --super.turn, super[key] *= 2);
        super.turn &&= 7; super.turn ??= 8;
        print(this.raw);
        [super.turn] = [3]; print(this.raw);
        ({ a: super.turn } = { a: 4 }); print(this.raw);
        for (super.turn of [5]) print(this.raw);
      }
    }
    new Geared().run('turn');`,
    '2 5 5 5 10 | 7 | 3 | 4 | 5',
  ],
  'an assignment to super gives the value that was assigned': [
    `class Halving { get size() { return this.raw; } set size(to) { this.raw = to / 2; } }
    class Sized extends Halving { run() { return [(super.size = 8), ++super.size, this.raw].join(); } }
    print(new Sized().run());`,
    '8,5,2.5',
  ],
  'super with no setter writes to the instance, and reads past it': [
    `class Plain {}
    class Child extends Plain { run() { super.mark = 1; return [this.mark, super.mark, new Plain().mark].map(String).join(); } }
    print(new Child().run());`,
    '1,undefined,undefined',
  ],
  'super calls what a getter gives, and may be optional': [
    `class Source { get read() { const { id } = this; return () => id; } own() { return this.id; } }
    class Named extends Source { id = 6; run() { return [super.read(), super.own?.(), super.absent?.()].map(String).join(); } }
    print(new Named().run());`,
    '6,6,undefined',
  ],
  'a field hides an inherited accessor without calling it': [
    `class Loud { set gain(to) { print('set'); } get gain() { return 0; } static set mode(to) { print('set'); } }
    class Quiet extends Loud { gain = 3; static mode = 4; }
    print(new Quiet().gain, Quiet.mode);`,
    '3 4',
  ],
  'accessors may be private, or named by a keyword': [
    `class Safe { #code = 1; get #twice() { return this.#code * 2; } set #twice(to) { this.#code = to / 2; }
      get default() { this.#twice = 8; return this.#twice + this.#code; } }
    print(new Safe().default);`,
    '12',
  ],
  'a class knows its name, and itself after the name is given away': [
    `class Animal { kind() { return this.constructor.name; } static self() { return Animal; } }
    class Cat extends Animal {}
    const first = Animal;
    Animal = null;
    print(new Cat().kind(), first.self() === first, Cat.name);`,
    'Cat true Cat',
  ],
});
