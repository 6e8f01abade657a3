import type { Schemas } from '@parapet/api-contract';
import { findFile } from '../files/files';
import { findHost } from '../hosts/host';
import { networkSubject } from '../network/network';
import { findUser, shown } from '../open-object';
import { findProcess } from '../processes/processes';
import { allOf, NO_EVENT } from '../query';
import type { Logs, Ref, Subject } from '../subject';
import { ACTIVITY, countActivity, isActivity } from './activity';
import { hostFindings, hostTies, userFindings, userTies } from './hosts-and-users';
import { networkFindings, networkTies } from './network';
import { MOST_LISTED, type Findings } from './parts';
import { fileFindings, fileTies, processFindings, processTies } from './processes-and-files';
import type { Relation, Ties, Traced } from './ties';

const TIES = [
  'holders',
  'names',
  'answers',
  'subdomains',
  'addresses',
  'users',
  'children',
  'hosts',
] as const;
const ACTIVITY_TIES = ['signedInTo', 'signedInFrom', 'refusedAt', 'reachedBy', 'ranOn'] as const;
/** The part that holds every event which names the object. */
const NAMED = 'named';

type Wanted = Pick<Ref, 'kind' | 'id'>;

/** An object that events name, with the ways to read what they show of it. */
async function openCase(logs: Logs, { kind, id }: Wanted) {
  async function open<Found extends Subject>(
    subject: Found | undefined,
    findingsOf: (logs: Logs, object: Found) => Findings | Promise<Findings>,
    tiesOf: (logs: Logs, object: Found) => Ties,
  ) {
    const object = await shown(logs, subject);
    return (
      object && { object, findings: () => findingsOf(logs, object), ties: tiesOf(logs, object) }
    );
  }

  switch (kind) {
    case 'host':
      return open(findHost(logs, id), hostFindings, hostTies);
    case 'user':
      return open(await findUser(logs, id), (_, { user }) => userFindings(user), userTies);
    case 'process':
      return open(await findProcess(logs, id), (_, found) => processFindings(found), processTies);
    case 'file':
      return open(await findFile(logs, id), (_, found) => fileFindings(found), fileTies);
    case 'ip':
    case 'domain':
    case 'url':
      return open(networkSubject({ kind, id }), networkFindings, networkTies);
    default:
      return undefined;
  }
}

const partOf = (relation: Relation, { name, object }: Traced) => `${relation}:${name ?? object.id}`;

async function readTies<Name extends Relation>(ties: Ties, relations: readonly Name[]) {
  const read = relations.map(async (relation) => {
    const all = (await ties[relation]?.()) ?? [];
    const items = all.slice(0, MOST_LISTED).map((traced) => {
      const { object, detail, firstSeen, lastSeen, eventCount } = traced;
      return { object, detail, firstSeen, lastSeen, eventCount, part: partOf(relation, traced) };
    });
    return { relation, items, total: all.length };
  });
  return (await Promise.all(read)).filter(({ total }) => total > 0);
}

export async function evidenceOf(
  logs: Logs,
  wanted: Wanted,
): Promise<Schemas['ObjectEvidence'] | undefined> {
  const found = await openCase(logs, wanted);
  if (!found) return undefined;
  const { ref, named, isTextOnly } = found.object;
  const [findings, ties, activityTies, counts] = await Promise.all([
    found.findings(),
    readTies(found.ties, TIES),
    readTies(found.ties, ACTIVITY_TIES),
    countActivity(logs, named),
  ]);
  const caveat = isTextOnly ? 'textOnly' : findings.caveat;
  return { object: ref, ...counts, part: NAMED, ...findings, caveat, ties, activityTies };
}

/** What is true of the events behind one count. A part that the logs no longer have holds none. */
export async function eventsOfPart(logs: Logs, wanted: Wanted, part: string) {
  const found = await openCase(logs, wanted);
  if (!found) return undefined;
  const { named } = found.object;
  if (part === NAMED) return named;
  if (isActivity(part)) return allOf(named, ACTIVITY[part]);
  const relation = [...TIES, ...ACTIVITY_TIES].find((each) => part.startsWith(`${each}:`));
  if (!relation) return NO_EVENT;
  const all = await found.ties[relation]?.();
  return all?.find((traced) => partOf(relation, traced) === part)?.events() ?? NO_EVENT;
}
