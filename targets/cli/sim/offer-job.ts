// Runs on another thread: builds one of the files that the page offers.
import type { Made, OfferName } from '../../node/session/offers.ts';
import { projectOf } from '../../project/index.ts';
import { tryToMake, type Offering } from '../../project/offers.ts';
import type { Entry } from '../../project/project.ts';

export type OfferJob = [Entry, Offering, OfferName];

export default ([entry, offering, name]: OfferJob): Promise<Made> =>
  tryToMake(() => projectOf(entry).offers(offering)[name]!());
