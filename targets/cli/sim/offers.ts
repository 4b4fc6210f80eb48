// Serves what the page offers for real boards. Each is built when it is fetched, from the files as they then are.
import { UserError } from '../../../tools/errors/user-error.ts';
import type { Contents } from '../../../tools/output/seal.ts';
import type { Background } from '../../node/server/background.ts';
import type { Simulator } from '../../node/server/index.ts';
import type { Resource } from '../../node/server/server.ts';
import {
  OFFERS,
  whyNotOffered,
  type Made,
  type Offer,
  type OfferName,
} from '../../node/session/offers.ts';
import { tryToMake, type Offering } from '../../project/offers.ts';
import type { Project } from '../../project/project.ts';
import { bundleDialog } from '../../web/bundle.ts';
import { warn } from '../warn.ts';
import type { BuildJob } from './build-job.ts';

const SCRIPT = 'boards/dialog.js';
const CHANGED = 'The project is now for another board.';

const pathOf = (name: OfferName): string => `boards/${name}.${OFFERS[name].ending}`;

export class Offerer {
  readonly #offering: Offering;
  #names: OfferName[] = [];
  #problems: Partial<Record<OfferName, string>> = {};
  #loads = 0;

  /** `load` reads the user's files again. */
  constructor(
    private readonly simulator: Simulator,
    private readonly builder: Background<BuildJob, Made>,
    private readonly load: () => Promise<Project>,
    input: unknown,
  ) {
    this.#offering = { input, withMap: true };
  }

  /** After each load. The simulator runs on with the last good code, but that is not offered. */
  follow(project: Project | undefined, mistake?: string): void {
    if (project) this.#names = Object.keys(project.offers(this.#offering)) as OfferName[];
    this.#problems = Object.fromEntries(this.#names.map((name) => [name, mistake]));
    this.#loads++;
    this.#tell();
  }

  /** Until the next load. */
  withdraw(key: string, problem: string): void {
    const name = this.#names.find((it) => it === key);
    if (!name) return;
    this.#problems[name] = problem;
    warn(whyNotOffered(name, problem));
    this.#tell();
  }

  #tell(): void {
    const resources = new Map<string, Resource>();
    resources.set(`/${SCRIPT}`, { type: 'text/javascript', read: bundleDialog });
    const files: Partial<Record<OfferName, Offer>> = {};
    for (const name of this.#names) {
      const problem = this.#problems[name];
      // The count makes a picture that is showing load again.
      files[name] = problem ? { problem } : { url: `${pathOf(name)}?${this.#loads}` };
      resources.set(`/${pathOf(name)}`, { type: OFFERS[name].type, read: () => this.#read(name) });
    }
    this.simulator.offer({ type: 'offers', script: SCRIPT, files }, (path) => resources.get(path));
  }

  async #read(name: OfferName): Promise<Contents> {
    const made = await tryToMake(() => this.#make(name));
    if ('contents' in made) return made.contents;
    // A page cannot read why a picture did not come, so it is told.
    if (name === 'wiring') this.withdraw(name, made.problem);
    else warn(whyNotOffered(name, made.problem));
    throw new UserError(made.problem);
  }

  async #make(name: OfferName): Promise<Contents> {
    const project = await this.load();
    const make = project.offers(this.#offering)[name];
    if (!make) throw new UserError(CHANGED);
    // A picture takes no time, and must not wait behind a build.
    if (name === 'wiring') return make();
    const made = await this.builder.do({
      entry: project.entry,
      offer: { ...this.#offering, name },
    });
    if (made && 'contents' in made) return made.contents;
    throw new UserError(made?.problem ?? 'The simulator has stopped.');
  }
}
