// Which objects each expression can give. It may name too many, but never too few.

/** The objects that a variable, a property or an expression can hold. */
export class Cell {
  readonly sites = new Set<Site>();
  readonly watchers: ((site: Site) => void)[] = [];
  readonly targets = new Set<Cell>();
}

export interface Signature {
  params: Cell[];
  /** Every argument. */
  rest: Cell;
  self: Cell;
  result: Cell;
}

/** Stands for all the objects that one place in the program makes. */
export class Site {
  /** The names that are written. */
  readonly keys = new Set<string>();
  readonly fields = new Map<string, Cell>();
  /** What is stored under computed keys. */
  readonly items = new Cell();
  /** What is stored under any key. */
  readonly contents = new Cell();
  readonly parents = new Cell();
  readonly getters = new Map<string, Signature>();
  readonly setters = new Map<string, Signature>();
  isList = false;
  signature?: Signature;
}

export class Graph {
  /** Stands for whatever comes from code that the build cannot see. */
  readonly foreign = new Site();
  /** Stands for regular expressions and their matches, whose names are Espruino's. */
  readonly native = new Site();
  /** The objects whose keys are listed. */
  readonly listed = new Cell();
  /** What is handed to code that the build cannot see. */
  readonly escaped = new Cell();
  /** `global`, whose keys are the names of variables. */
  readonly root: Cell;
  readonly thrown = new Cell();
  readonly #foreignNames = new Set<string>();
  readonly #work: (() => void)[] = [];
  readonly #lineages = new Map<Cell, Cell>();

  constructor() {
    const outside = this.cellOf(this.foreign);
    this.root = this.cellOf(this.make());
    this.flow(this.root, this.listed);
    this.flow(this.escaped, this.listed);
    this.flow(outside, this.foreign.items);
    this.flow(outside, this.foreign.contents);
    this.each(this.lineage(this.escaped), (site) => {
      this.flow(site.contents, this.escaped);
      if (site.signature) this.flow(this.enter(site.signature, outside, [], outside), this.escaped);
    });
  }

  #isOutside(site: Site): boolean {
    return site === this.foreign || site === this.native;
  }

  add(cell: Cell, site: Site): void {
    if (cell.sites.has(site)) return;
    cell.sites.add(site);
    const watchers = [...cell.watchers];
    this.#work.push(() => {
      for (const target of cell.targets) this.add(target, site);
      for (const watch of watchers) watch(site);
    });
  }

  /** Calls `watch` for each object that the cell holds, or comes to hold. */
  each(cell: Cell, watch: (site: Site) => void): void {
    cell.watchers.push(watch);
    for (const site of cell.sites) this.#work.push(() => watch(site));
  }

  flow(from: Cell, to: Cell): void {
    if (from.targets.has(to)) return;
    from.targets.add(to);
    for (const site of from.sites) this.add(to, site);
  }

  cellOf(site: Site): Cell {
    const cell = new Cell();
    this.add(cell, site);
    return cell;
  }

  union(...cells: Cell[]): Cell {
    const all = new Cell();
    for (const cell of cells) this.flow(cell, all);
    return all;
  }

  make(items?: Cell): Site {
    const site = new Site();
    this.flow(site.items, site.contents);
    if (items) this.flow(items, site.items);
    return site;
  }

  list(items: Cell): Cell {
    return this.cellOf(Object.assign(this.make(items), { isList: true }));
  }

  /** The objects, and those that they inherit from or have been copied from. */
  lineage(objects: Cell): Cell {
    if (!this.#lineages.has(objects)) {
      const all = this.union(objects);
      this.each(all, (site) => this.flow(site.parents, all));
      this.#lineages.set(objects, all);
    }
    return this.#lineages.get(objects)!;
  }

  field(site: Site, name: string): Cell {
    if (name === '__proto__') return site.parents;
    if (!site.fields.has(name)) {
      site.fields.set(name, new Cell());
      this.flow(site.fields.get(name)!, site.contents);
    }
    return site.fields.get(name)!;
  }

  /** Without a name, the key is computed. */
  read(objects: Cell, name?: string, isIndex = false): Cell {
    const found = new Cell();
    this.each(this.lineage(objects), (site) => {
      for (const [key, getter] of site.getters) {
        if (name === undefined || name === key) this.flow(objects, getter.self);
      }
      if (name === undefined) return this.flow(site.contents, found);
      if (this.#isOutside(site)) this.#foreignNames.add(name);
      // The chart runtime reaches none of its own properties by a computed key.
      if (isIndex || (!site.isList && !name.startsWith('$'))) this.flow(site.items, found);
      this.flow(this.field(site, name), found);
    });
    return found;
  }

  write(objects: Cell, name: string | undefined, value: Cell): void {
    this.each(objects, (site) => {
      if (site === this.foreign) this.flow(value, this.escaped);
      else this.flow(value, name === undefined ? site.items : this.field(site, name));
      if (name && name !== '__proto__')
        (this.#isOutside(site) ? this.#foreignNames : site.keys).add(name);
    });
    this.each(this.lineage(objects), (site) => {
      for (const [key, setter] of site.setters) {
        if (name === undefined || name === key) this.enter(setter, objects, [value]);
      }
    });
  }

  /** `spread` may stand for any argument. */
  enter(signature: Signature, self: Cell | undefined, args: Cell[], spread?: Cell): Cell {
    if (self) this.flow(self, signature.self);
    for (const arg of spread ? [...args, spread] : args) this.flow(arg, signature.rest);
    signature.params.forEach((param, index) => {
      if (args[index]) this.flow(args[index], param);
      if (spread) this.flow(spread, param);
    });
    return signature.result;
  }

  call(callees: Cell, self: Cell | undefined, args: Cell[], spread?: Cell): Cell {
    const result = new Cell();
    this.each(callees, (site) => {
      if (site.signature) this.flow(this.enter(site.signature, self, args, spread), result);
      if (site !== this.foreign) return;
      for (const given of [self, spread, ...args]) if (given) this.flow(given, this.escaped);
      this.add(result, site);
    });
    return result;
  }

  /** The names that can be seen as text, or that unseen code has to agree on. */
  solve(): Set<string> {
    const listed = this.lineage(this.listed);
    while (this.#work.length) this.#work.pop()!();
    return new Set([...this.#foreignNames, ...[...listed.sites].flatMap((site) => [...site.keys])]);
  }
}
