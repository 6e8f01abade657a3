import { or } from '@parapet/detection/filter/filter';
import { q, tableOf, within } from '../query';
import { lowered } from '../reach';
import { distinct, type Logs, type Ref, type Subject } from '../subject';
import { ofHost } from './at-address';

export const hostRef = (id: string): Ref => ({ kind: 'host', id, name: id });

/** A table of each `name` in the events that is not itself a host's `id`. */
export const aliasesOf = ({ hosts }: Logs) =>
  tableOf(hosts.aliases, { name: 'VARCHAR', id: 'VARCHAR' });

/** The name of its computer account, unless several hosts could be meant by it. */
function shortName({ hosts }: Logs, id: string) {
  const [short = id] = id.split('.');
  return hosts.idOf(short) === id ? short : undefined;
}

export function hostSubject(logs: Logs, id: string): Subject {
  const short = shortName(logs, id);
  const named = ofHost(logs, id);
  const account = short && `${short}$`;
  const reach = or([
    named.reach,
    lowered('user.name', distinct([account]), 'whole'),
    lowered('user.target.name', distinct([account]), 'whole'),
    lowered('source.domain', distinct([id, short]), 'whole'),
  ]);
  return {
    ref: hostRef(id),
    named,
    mentioned: within(
      reach,
      q`(${named}
      OR lower("user.name") = ${account} OR lower("user.target.name") = ${account}
      OR lower("source.domain") IN (${id}, ${short}))`,
    ),
  };
}

export function findHost(logs: Logs, name: string) {
  const id = logs.hosts.idOf(name);
  return id === undefined ? undefined : hostSubject(logs, id);
}
