import { logName } from '@parapet/logs/windows/product';
import { siteRef } from '../network/network';
import { allOf, q, rowsOf } from '../query';
import { tallied } from '../scans';
import { isAmong, TALLY } from '../sql-parts';
import type { Logs, Seen, Subject } from '../subject';
import { personalSid, type Spelling } from '../users/accounts';
import { readUsers, spelt, writtenAs, type User } from '../users/users';
import { endsOf } from './ends';
import { fact, valuesIn, type Findings } from './parts';
import { hostsOf, sightings, tenuresOf, type Ties } from './ties';

export async function hostFindings(logs: Logs, { ref, named }: Subject): Promise<Findings> {
  const channels = await valuesIn(logs, q`coalesce("winlog.channel", "event.dataset")`, named);
  const heard = logs.hosts.heard.filter((name) => logs.hosts.idOf(name) === ref.id);
  const names = new Set([...logs.hosts.namesOf(ref.id), ...heard]);
  return {
    facts: [
      ...fact('spellings', names.size > 1 ? [...names] : []),
      ...fact(
        'logs',
        channels.map(({ value }) => logName(value)),
      ),
    ],
  };
}

async function accountsIn(logs: Logs, { named }: Subject) {
  const [users, actors] = await Promise.all([
    readUsers(logs),
    rowsOf<Spelling & Seen>(
      logs.db,
      tallied(
        named,
        q`SELECT "host.name" AS host, "user.name" AS name, "user.domain" AS domain,
          "user.id" AS sid, ${TALLY}
        FROM events WHERE ${named} AND name IS NOT NULL GROUP BY host, name, domain, sid`,
      ),
    ),
  ]);
  return sightings(
    actors,
    (actor) => users.meantBy(actor)?.ref,
    (spellings) => allOf(named, writtenAs('user', spellings)),
  ).filter(({ object }) => object.kind === 'user');
}

export const hostTies = (logs: Logs, host: Subject): Ties => ({
  addresses: () =>
    tenuresOf(logs, (tenure) =>
      tenure.host === host.ref.id ? siteRef(tenure.address) : undefined,
    ),
  users: () => accountsIn(logs, host),
});

export function userFindings({ spellings }: User): Findings {
  const names = new Set(spellings.map(spelt));
  return {
    facts: [
      ...fact('spellings', names.size > 1 ? [...names] : []),
      ...fact('sids', spellings.map(personalSid)),
    ],
  };
}

export function userTies(logs: Logs, { named, user }: Subject & { user: User }): Ties {
  const tried = allOf(
    isAmong('event.action', ['logon', 'ConsoleLogin']),
    writtenAs('user', user.spellings),
  );
  const signedIn = allOf(tried, q`("event.outcome" = 'success' OR "event.code" = '4624')`);
  const refused = allOf(tried, q`("event.outcome" = 'failure' OR "event.code" = '4625')`);
  return {
    signedInTo: () => endsOf(logs, signedIn, 'destination', q`true`),
    signedInFrom: () => endsOf(logs, signedIn, 'source', q`false`),
    refusedAt: () => endsOf(logs, refused, 'destination', q`true`),
    hosts: () => hostsOf(logs, named),
  };
}
