// Finds each actor's context among the board's variables, and counts what its fields hold.
import type { CodeMap } from '../../../tools/compiler/locations/source-map.ts';
import type { Variables } from '../board/firmware/variables.ts';

export interface Field {
  name: string;
  variables: number;
  /** If it is an object. The largest come first. */
  fields?: Field[];
}

/** The context of one actor. */
export interface Context extends Field {
  /** Where the functions of its chart start in flash, which tells whose it is. */
  code: number[];
  /** The same for the actors of one machine. */
  group: string;
}

/** Espruino's own names in a function. */
const [CODE, SCOPES] = ['\xffcod', '\xffsco'];
const DEPTH = 3;

export class Contexts {
  /** A name in the source, and one that the build gave it. That of a property starts with a dot. */
  readonly #pairs: [name: string, short: string][];

  constructor(
    private readonly variables: Variables,
    map?: CodeMap,
  ) {
    this.#pairs = map?.names.map((name, at) => [name, map.x_statecade.shortNames[at]]) ?? [];
  }

  /** Between two turns of the event loop. What two fields share counts for the first. */
  read(): Context[] {
    const { variables } = this;
    const live = variables.live();
    const mail = this.#propertyFor('$mail');
    const actors = live.filter(
      (it) => variables.isObject(it) && this.#get(it, mail) && this.#stateOf(it),
    );
    // A reference to an actor, a closure or a class leads to the rest of the program.
    const beyond = live.flatMap((it) =>
      variables.namesIn(it).filter((name) => [SCOPES, '__proto__'].includes(variables.keyOf(name))),
    );
    const seen = variables.setOf([variables.root, ...actors, ...beyond]);
    return actors.flatMap((actor) => {
      const scope = this.#scopeOf(actor);
      // Actors that share their chart's functions hold their contexts themselves.
      const own = this.#get(actor, this.#propertyFor('$own_c'));
      const context = own || this.#contextIn(scope);
      if (!context) return [];
      const fields = this.#fieldsOf(context, seen, DEPTH);
      if (!fields.length) return [];
      const code = (own ? [this.#stateOf(actor)] : this.#valuesIn(scope))
        .flatMap((it) => (it === context ? [] : [it, ...this.#valuesIn(it)]))
        .map((it) => variables.addressOf(this.#get(it, CODE)))
        .filter(Boolean);
      // Those have only the function of the state that they are in, so they are known by their fields.
      const group = (own ? fields.map(({ name }) => name) : [...new Set(code)]).toSorted().join();
      return { name: 'context', variables: 1 + sum(fields), fields, code, group };
    });
  }

  #stateOf(actor: number): number {
    return this.#get(actor, this.#propertyFor('$state'));
  }

  /** That of the call which set the actor up. */
  #scopeOf(actor: number): number {
    const scopes = this.#get(this.#stateOf(actor), SCOPES);
    return (
      [scopes, ...this.#valuesIn(scopes)].findLast((it) => this.#valuesIn(it).includes(actor)) ?? 0
    );
  }

  #contextIn(scope: number): number {
    const { variables } = this;
    const keys = this.#pairs.flatMap(([name, short]) => (name === '$c' ? short : []));
    const name = variables
      .namesIn(scope)
      .find((it) => !variables.isParameter(it) && keys.includes(variables.keyOf(it)));
    return name && variables.isObject(variables.valueOf(name)) ? variables.valueOf(name) : 0;
  }

  #fieldsOf(object: number, seen: Uint8Array, depth: number): Field[] {
    const { variables } = this;
    seen[object] = 1;
    const fields = variables.namesIn(object).flatMap((name): Field | [] => {
      if (seen[name]) return [];
      const [key, value] = [variables.keyOf(name), variables.valueOf(name)];
      const isOpened = depth > 1 && value && !seen[value] && variables.isObject(value);
      const inner = isOpened ? this.#fieldsOf(value, seen, depth - 1) : undefined;
      return {
        name: this.#pairs.find(([, short]) => short === `.${key}`)?.[0] ?? key,
        variables: variables.count(variables.reach([name], seen)) + (inner ? 1 + sum(inner) : 0),
        ...(inner && { fields: inner }),
      };
    });
    return fields.sort((a, b) => b.variables - a.variables);
  }

  #propertyFor(name: string): string {
    return this.#pairs.find((it) => it[0] === name && it[1].startsWith('.'))?.[1].slice(1) ?? name;
  }

  #valuesIn(holder: number): number[] {
    return this.variables.namesIn(holder).map((name) => this.variables.valueOf(name));
  }

  #get(holder: number, key: string): number {
    const name = this.variables.namesIn(holder).find((it) => this.variables.keyOf(it) === key);
    return name ? this.variables.valueOf(name) : 0;
  }
}

const sum = (fields: Field[]): number => fields.reduce((all, it) => all + it.variables, 0);

/** Several contexts as one, with fields of one name added up. */
export function merge(fields: Field[]): Field[] {
  return [...new Set(fields.map(({ name }) => name))]
    .map((name) => {
      const same = fields.filter((it) => it.name === name);
      const inner = merge(same.flatMap((it) => it.fields ?? []));
      return { name, variables: sum(same), ...(inner.length && { fields: inner }) };
    })
    .sort((a, b) => b.variables - a.variables);
}
