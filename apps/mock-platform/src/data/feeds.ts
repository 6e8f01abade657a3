import type { Schemas } from '@parapet/api-contract';
import { SECOND } from './time';

type Feed = Schemas['Feed'];

/** A live source as the sample data or a scenario tells it. */
export interface FeedSeed
  extends
    Pick<Feed, 'name'>,
    Partial<Pick<Feed, 'kind' | 'events' | 'rejected' | 'silentAfterMs'>> {
  /** The age of its last event. Without it, none has come yet. */
  heardAgoMs?: number;
  /** Its last event ages with the world's clock. Otherwise more keep coming. */
  stopped?: boolean;
}

export interface WebhookSeed
  extends
    Pick<Schemas['Webhook'], 'receiver'>,
    Partial<Pick<Schemas['Webhook'], 'waiting' | 'givenUp' | 'failure'>> {
  /** The age of its last delivery, or of the start of its failure. */
  agoMs?: number;
}

export const feeds: FeedSeed[] = [
  { name: 'syslog-relay', kind: 'ingest', events: 18_240, heardAgoMs: 4 * SECOND },
  { name: '/srv/zeek/current/conn.log', kind: 'watch', events: 96_115, heardAgoMs: SECOND },
];
