import type { Schemas } from '@parapet/api-contract';
import { identifySource, sampleSources, type SourceSeed } from '../../data/sources';
import { SECOND } from '../../data/time';
import { defineTenantState, type Tenant } from '../../world/tenant';
import { feedsOf } from './feeds';

type Source = Schemas['Source'];

/** The pretended speed, which makes an import slow enough to watch. */
const EVENTS_A_SECOND = 2000;
const BYTES_AN_EVENT = 900;
const LEAST_SECONDS = 3;
export const INCOMPLETE: Source['status'][] = ['partial', 'interrupted', 'failed'];

interface Reading {
  /** The source as it will be once it is read. */
  outcome: Source;
  bytes: number;
  seconds: number;
  secondsDone: number;
}

const shareOf = (amount: number, { seconds, secondsDone }: Reading) =>
  Math.floor((amount * secondsDone) / seconds);

const sum = <Item>(items: Item[], amount: (item: Item) => number) =>
  items.reduce((total, item) => total + amount(item), 0);

/** A tenant's sources, and the pretended reading of new ones on the world's clock. */
class Imports {
  readonly sources = new Map<string, Source>();
  /** The ids of those that were removed, whose events a case then shows as missing. */
  readonly removed = new Set<string>();
  #run: Reading[] = [];
  #failure?: string;

  constructor(private readonly tenant: Tenant) {
    const { size, sources } = tenant.world.scenario;
    for (const seed of [...sampleSources(size), ...sources.files]) {
      const source = this.describe(seed);
      if (source.status !== 'reading') this.sources.set(source.id, source);
      else this.read({ ...source, status: 'read' }, source.records * BYTES_AN_EVENT);
    }
    this.#failure = sources.failure;
  }

  get isRunning() {
    return this.#run.length > 0;
  }

  describe({ firstAgoMs, lastAgoMs = 0, ...seed }: SourceSeed): Source {
    const { epochMs } = this.tenant.world;
    const { status = 'read', events = 0, duplicates = 0, rejected = 0, problems = [] } = seed;
    const at = (ago: number) => Math.max(0, epochMs - ago);
    return {
      ...identifySource(seed.path),
      ...seed,
      ...{ status, events, duplicates, rejected, problems, records: events + duplicates },
      ...(firstAgoMs !== undefined && { firstEvent: at(firstAgoMs), lastEvent: at(lastAgoMs) }),
      importedAt: epochMs,
    };
  }

  /** Queues a file, unless it is already waiting. */
  read(outcome: Source, bytes: number) {
    if (this.sources.get(outcome.id)?.status === 'reading') return;
    const seconds = Math.max(LEAST_SECONDS, Math.ceil(outcome.records / EVENTS_A_SECOND));
    const reading = { outcome, bytes, seconds, secondsDone: 0 };
    if (!this.isRunning) this.tenant.world.clock.after(SECOND, () => this.#tick());
    this.#run.push(reading);
    this.#failure = undefined;
    this.#show(reading);
  }

  announce() {
    const subtype = this.isRunning ? 'progress' : 'finished';
    this.tenant.relay({ app: 'sources', type: 'import', subtype });
  }

  coverage(): Schemas['Coverage'] {
    const all = [...this.sources.values()];
    const logs = all.filter(({ records }) => records > 0);
    const times = logs.flatMap(({ firstEvent, lastEvent }) => [firstEvent ?? [], lastEvent ?? []]);
    const inOrder = times.flat().sort((a, b) => a - b);
    return {
      events: sum(all, ({ events }) => events),
      sources: logs.length,
      incompleteSources: all.filter(({ status }) => INCOMPLETE.includes(status)).length,
      firstEvent: inOrder.at(0),
      lastEvent: inOrder.at(-1),
      importing: this.isRunning ? this.#progress() : undefined,
      failure: this.#failure,
      liveFailure: this.tenant.world.scenario.sources.liveFailure,
      silentFeeds: feedsOf(this.tenant).filter(({ silent }) => silent).length || undefined,
    };
  }

  #progress(): Schemas['ImportProgress'] {
    return {
      stage: 'reading',
      done: sum(this.#run, (reading) => shareOf(reading.bytes, reading)),
      total: sum(this.#run, ({ bytes }) => bytes),
      events: sum(this.#run, (reading) => shareOf(reading.outcome.events, reading)),
      path: this.#current()?.outcome.path,
    };
  }

  #current() {
    return this.#run.find(({ seconds, secondsDone }) => secondsDone < seconds);
  }

  #show(reading: Reading) {
    const { sha256, ...known } = reading.outcome;
    const events = shareOf(known.events, reading);
    const soFar = { events, records: events, duplicates: 0, rejected: 0, problems: [] };
    const isDone = reading.secondsDone === reading.seconds;
    this.sources.set(
      known.id,
      isDone ? reading.outcome : { ...known, ...soFar, status: 'reading' },
    );
  }

  #tick() {
    const reading = this.#current();
    if (!reading) return;
    reading.secondsDone++;
    this.#show(reading);
    if (this.#current()) this.tenant.world.clock.after(SECOND, () => this.#tick());
    else this.#run = [];
    this.announce();
  }
}

export const importsOf = defineTenantState((tenant) => new Imports(tenant));
