import { logName } from '@parapet/logs/windows/product';
import { readTenures } from '../hosts/tenures';
import { siteRef } from '../network/network';
import { q, rowsOf } from '../query';
import { SEEN } from '../sql-parts';
import { together, type Logs, type Seen, type Subject } from '../subject';
import { personalSid, type Spelling } from '../users/accounts';
import { readUsers, spelt, type User } from '../users/users';
import { fact, hostsTie, sightings, tie, valuesIn, type Findings } from './parts';

export async function hostFindings(logs: Logs, { ref, named }: Subject): Promise<Findings> {
  const [channels, tenures, users, actors] = await Promise.all([
    valuesIn(logs, q`"winlog.channel"`, named),
    readTenures(logs),
    readUsers(logs),
    rowsOf<Spelling & Seen>(
      logs.db,
      q`SELECT "host.name" AS host, "user.name" AS name, "user.domain" AS domain,
          "user.id" AS sid, ${SEEN}
        FROM events WHERE ${named} AND name IS NOT NULL GROUP BY host, name, domain, sid`,
    ),
  ]);
  const addresses = tenures
    .filter(({ host }) => host === ref.id)
    .map((tenure) => ({ object: siteRef(tenure.address), ...together([tenure]) }));
  const accounts = sightings(actors, (actor) => users.meantBy(actor)?.ref);
  const names = logs.hosts.namesOf(ref.id);
  return {
    facts: [
      ...fact('spellings', names.length > 1 ? names : []),
      ...fact(
        'logs',
        channels.map(({ value }) => logName(value)),
      ),
    ],
    ties: [
      ...tie('addresses', addresses),
      ...tie(
        'users',
        accounts.filter(({ object }) => object.kind === 'user'),
      ),
    ],
  };
}

export async function userFindings(logs: Logs, { named, user }: Subject & { user: User }) {
  const names = new Set(user.spellings.map(spelt));
  return {
    facts: [
      ...fact('spellings', names.size > 1 ? [...names] : []),
      ...fact('sids', user.spellings.map(personalSid)),
    ],
    ties: await hostsTie(logs, named),
  };
}
