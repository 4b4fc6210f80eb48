// Which objects each expression can give. It may name too many, but never too few.

/** The objects that a variable, a property or an expression can hold. */
export class Cell {
  /** A bit for each site, so that hundreds can pass to another cell at once. */
  held = 0n;
  /** Those that the watchers and targets have had. */
  passed = 0n;
  /** Most cells never have any of these. */
  watchers?: ((site: Site) => void)[];
  targets?: Set<Cell>;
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

  constructor(readonly bit: bigint) {}
}

export class Graph {
  readonly #sites: Site[] = [];
  /** Stands for whatever comes from code that the build cannot see. */
  readonly foreign = this.make();
  /** Stands for regular expressions and their matches, whose names are Espruino's. */
  readonly native = this.make();
  /** The objects whose keys are listed. */
  readonly listed = new Cell();
  /** What is handed to code that the build cannot see. */
  readonly escaped = new Cell();
  /** `global`, whose keys are the names of variables. */
  readonly root: Cell;
  readonly thrown = new Cell();
  readonly #outside = new Set([this.foreign, this.native]);
  readonly #foreignNames = new Set<string>();
  /** The cells that hold more than they have passed on. */
  readonly #waiting = new Set<Cell>();
  readonly #lineages = new Map<Cell, Cell>();

  constructor(readonly isRuntimes: (name: string) => boolean) {
    const outside = this.cellOf(this.foreign);
    this.root = this.cellOf(this.make());
    this.flow(this.root, this.listed);
    this.flow(this.escaped, this.listed);
    this.flow(outside, this.foreign.items);
    this.each(this.lineage(this.escaped), (site) => {
      this.flow(site.contents, this.escaped);
      if (site.signature) this.flow(this.enter(site.signature, outside, [], outside), this.escaped);
    });
  }

  #sitesIn(bits: bigint): Site[] {
    const digits = bits.toString(2);
    const sites: Site[] = [];
    for (let at = 0; (at = digits.indexOf('1', at) + 1);)
      sites.push(this.#sites[digits.length - at]);
    return sites;
  }

  #put(cell: Cell, bits: bigint): void {
    const held = cell.held | bits;
    if (held === cell.held) return;
    cell.held = held;
    this.#waiting.add(cell);
  }

  add(cell: Cell, site: Site): void {
    this.#put(cell, site.bit);
  }

  /** Calls `watch` for each object that the cell holds, or comes to hold, during `solve`. */
  each(cell: Cell, watch: (site: Site) => void): void {
    (cell.watchers ??= []).push(watch);
    if (cell.passed) this.#sitesIn(cell.passed).forEach(watch);
  }

  flow(from: Cell, to: Cell): void {
    if (from.targets?.has(to)) return;
    (from.targets ??= new Set()).add(to);
    if (from.passed) this.#put(to, from.passed);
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
    const site = new Site(1n << BigInt(this.#sites.length));
    this.#sites.push(site);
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
      if (this.#outside.has(site)) this.#foreignNames.add(name);
      // The chart runtime reaches none of its own properties by a computed key.
      if (isIndex || (!site.isList && !this.isRuntimes(name))) this.flow(site.items, found);
      this.flow(this.field(site, name), found);
    });
    return found;
  }

  write(objects: Cell, name: string | undefined, value: Cell): void {
    this.each(objects, (site) => {
      if (site === this.foreign) this.flow(value, this.escaped);
      else this.flow(value, name === undefined ? site.items : this.field(site, name));
      if (name && name !== '__proto__')
        (this.#outside.has(site) ? this.#foreignNames : site.keys).add(name);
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
    for (const cell of this.#waiting) {
      this.#waiting.delete(cell);
      const fresh = cell.held ^ cell.passed;
      cell.passed = cell.held;
      cell.targets?.forEach((target) => this.#put(target, fresh));
      if (!cell.watchers) continue;
      const sites = this.#sitesIn(fresh);
      for (const watch of [...cell.watchers]) sites.forEach(watch);
    }
    const keys = this.#sitesIn(listed.held).flatMap((site) => [...site.keys]);
    return new Set([...this.#foreignNames, ...keys]);
  }
}
