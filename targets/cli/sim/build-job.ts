// Runs on another thread, so that play goes on while the compiler works.
import type { Made, OfferName } from '../../node/session/offers.ts';
import { projectOf } from '../../project/index.ts';
import { tryToMake, type Offering } from '../../project/offers.ts';
import type { Entry } from '../../project/project.ts';

export interface BuildJob {
  entry: Entry;
  /** The file to make for the page. Without one, it only finds what a build would refuse. */
  offer?: Offering & { name: OfferName };
}

export default ({ entry, offer }: BuildJob): Promise<Made> =>
  tryToMake(async () => {
    const project = projectOf(entry);
    if (offer) return project.offers(offer)[offer.name]!();
    await project.check();
    return '';
  });
