import { readFileSync } from 'node:fs';
import type { Client, Types } from '@opensearch-project/opensearch';
import { Mutex } from 'async-mutex';
import type { Runner } from '../workspace/runner';
import { explainFailure, partialAnswer, reasonOf, type StoreFailure } from './errors';
import { nodesOf, passwordOf, type StoreSettings } from './settings';

type Call<Body> = PromiseLike<{ body: Body }> & { abort(): void };

interface Shards {
  _shards?: Pick<Types.Common.ShardStatistics, 'failed' | 'failures' | 'total'>;
}

const SEARCH_SECONDS = 60;
/** Longer, so that the cluster can say what took it so long. */
const REQUEST_MS = (SEARCH_SECONDS + 15) * 1000;

function requireAllShards({ _shards: shards }: Shards) {
  if (!shards?.failed) return;
  const why = shards.failures?.[0]?.reason;
  throw partialAnswer(`${shards.failed} of ${shards.total} shards failed. ${reasonOf(why ?? {})}`);
}

/** One workspace's indices in an OpenSearch cluster. It never passes on half an answer. */
export class Cluster {
  /** Set while it is known not to answer, so that a page need not wait to find that out. */
  outage: StoreFailure | undefined;
  /** Held while removed events are being deleted. */
  readonly deleting = new Mutex();
  readonly #refreshing = new Mutex();
  /** A process that was killed may have written what no search shows yet. */
  #hasNews = true;

  private constructor(
    readonly settings: StoreSettings,
    private readonly client: Client,
    /** The workspace's tables, outside any transaction. */
    readonly db: Runner,
    /** Where answers wait for DuckDB to read them. */
    readonly folder: string,
  ) {}

  /** It sends nothing yet. */
  static async at(settings: StoreSettings, db: Runner, folder: string) {
    const { url, user: username = '', caFile } = settings;
    const [nodes, password] = [nodesOf(url), passwordOf(settings)];
    const { Client } = await import('@opensearch-project/opensearch');
    const client = new Client({
      nodes,
      auth: password ? { username, password } : undefined,
      ssl: caFile ? { ca: readFileSync(caFile) } : undefined,
      maxRetries: nodes.length - 1,
      requestTimeout: REQUEST_MS,
      resurrectStrategy: 'optimistic',
    });
    return new Cluster(settings, client, db, folder);
  }

  get indices() {
    return `${this.settings.prefix}-*`;
  }

  async ask<Body>(call: (client: Client) => Call<Body>, signal?: AbortSignal) {
    signal?.throwIfAborted();
    const request = call(this.client);
    const abort = () => request.abort();
    signal?.addEventListener('abort', abort);
    try {
      return (await request).body;
    } catch (error) {
      signal?.throwIfAborted();
      throw explainFailure(error, this.settings.url);
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  noteWrite() {
    this.#hasNews = true;
  }

  /** Sees everything that was acknowledged before it. */
  async search<Answer>(body: object, signal?: AbortSignal) {
    if (this.outage) throw this.outage;
    await this.#refresh();
    const options = {
      index: this.indices,
      // A closed index must fail the search, and not be left out of it.
      expand_wildcards: ['open' as const, 'closed' as const],
      allow_partial_search_results: false,
      timeout: `${SEARCH_SECONDS}s`,
      body,
    };
    const answer = await this.ask((client) => client.search(options), signal);
    if (answer.timed_out) throw partialAnswer(`it took over ${SEARCH_SECONDS} seconds.`);
    requireAllShards(answer);
    return answer as Answer;
  }

  close() {
    return this.client.close();
  }

  #refresh() {
    return this.#refreshing.runExclusive(async () => {
      if (!this.#hasNews) return;
      this.#hasNews = false;
      try {
        requireAllShards(await this.ask(({ indices }) => indices.refresh({ index: this.indices })));
      } catch (error) {
        this.#hasNews = true;
        throw error;
      }
    });
  }
}
