import { Builder, byKind } from './builder';
import { KINDS, type AlertRecord, type Entry, type Kind, type Movement } from './entries';
import { addAlerts } from './generate/alerts';
import { addBatchJob } from './generate/batch-job';
import { addCloudAsset, addContainer } from './generate/cloud';
import { addEmail, addFile, addGroup, addProcess } from './generate/content';
import { addAddress, addAwkwardNames, addDomain, addUrl } from './generate/network';
import { addHost, addMobile, addUser } from './generate/people';
import { addCloudSignInIncident } from './incidents/cloud-sign-in';
import { addInsiderIncident } from './incidents/insider';
import { addPhishingIncident } from './incidents/phishing';
import { createRandom } from './random';
import { createSearchIndex } from './search-index';
import { SeedStore } from './seed-store';
import { THREATS } from './vocabulary/threats';

export type SeedSize = 'empty' | 'default' | 'large';

/** A company's data, shared by every world with its seed and size, and never changed once built. */
export interface Seed {
  /** The incidents' objects come first. */
  objects: Record<Kind, readonly Entry[]>;
  index: Record<Kind, ReadonlyMap<string, Entry>>;
  /** The newest first. */
  alerts: ReadonlyMap<string, AlertRecord>;
  movements: ReadonlyMap<string, Movement>;
  search: ReturnType<typeof createSearchIndex>;
}

const SIZES = {
  default: { scale: 1, alerts: 200 },
  large: { scale: 20, alerts: 10_000 },
};
const OBJECTS_PER_SCALE = 5000;

// In order of need: each may refer to those before it. Files then make up the total.
const POPULATION: [add: (company: Builder, index: number) => void, count: number][] = [
  [addUser, 420],
  [addHost, 495],
  [addMobile, 120],
  [addAddress, 260],
  [addDomain, 300],
  [addUrl, 450],
  [addEmail, 500],
  [addProcess, 500],
  [addCloudAsset, 100],
  [addContainer, 80],
  [addGroup, 6],
];

function populate(company: Builder, seed: number, { scale, alerts }: typeof SIZES.default) {
  for (const threat of THREATS) company.threat(threat);
  addPhishingIncident(company);
  addCloudSignInIncident(company);
  addInsiderIncident(company);
  company.reserved = byKind((kind) => company.objects[kind].length);
  addAwkwardNames(company);

  company.random = createRandom(`company ${seed}`);
  for (const [add, count] of POPULATION) {
    for (let index = 0; index < count * scale; index++) add(company, index);
  }
  addAlerts(company, alerts - company.alerts.length);
  if (scale > 1) addBatchJob(company);
  const total = KINDS.reduce((sum, kind) => sum + company.objects[kind].length, 0);
  for (let count = total; count < OBJECTS_PER_SCALE * scale; count++) addFile(company);
}

function build(seed: number, size: SeedSize): Seed {
  const company = new Builder();
  if (size !== 'empty') populate(company, seed, SIZES[size]);
  const { objects, index, movements } = company;
  const alerts = new Map(
    company.alerts.sort((a, b) => a.ago - b.ago).map((alert) => [alert.id, alert]),
  );
  return {
    objects,
    index,
    movements,
    alerts,
    search: createSearchIndex(Object.values(objects).flat()),
  };
}

const storeOf = (size: SeedSize, megabytes: number, latestKept: number) =>
  new SeedStore((seed) => build(seed, size), { heapBytes: megabytes * 2 ** 20, latestKept });

const stores = {
  empty: storeOf('empty', 0, 1),
  default: storeOf('default', 5, 16),
  large: storeOf('large', 85, 2),
};

export const getSeed = (seed: number, size: SeedSize) => stores[size].get(seed);
export const bytesToBuild = (seed: number, size: SeedSize) => stores[size].bytesToBuild(seed);
