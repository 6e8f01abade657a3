import type { Schemas } from '@parapet/api-contract';
import { COMMAND_LINE, standsIn, WHOLE_EVENT } from '../indicators/in-text';
import {
  addressSpellings,
  domainSpellings,
  plainAddress,
  plainDomain,
  urlSpellings,
} from '../indicators/spellings';
import { anyOf, column, q, within, type Query } from '../query';
import { is, lowered } from '../reach';
import { isAmong } from '../sql-parts';
import type { Ref, Subject } from '../subject';

const ADDRESS_FIELDS = ['source.ip', 'destination.ip'] as const;
/** These can hold an address in place of a name. */
const NAME_FIELDS = ['dns.question.name', 'destination.domain', 'url.domain'] as const;

export const ADDRESS_COLUMNS = ADDRESS_FIELDS.map(column);
export const NAME_COLUMNS = NAME_FIELDS.map(column);

export const nameIn = (names: Query) => q`rtrim(lower(${names}), '.')`;

/** A URL in a command line, which ends where a shell or a script would end it. */
export const URL_IN_COMMAND = String.raw`(?:https?|ftps?)://[\w\[][^\s"'<>\\^\x60|;,(){}]*[^\s"'<>\\^\x60|;,(){}.&]`;

export const urlsIn = (commandLine = '') =>
  commandLine.match(new RegExp(URL_IN_COMMAND, 'gi')) ?? [];

const refOf = (kind: Ref['kind'], id: string): Ref => ({ kind, id, name: id });

/** An address if the text is one, and else a domain. */
export function siteRef(text: string) {
  const address = plainAddress(text);
  return address ? refOf('ip', address) : refOf('domain', plainDomain(text) || text);
}

export const urlRef = (url: string) => refOf('url', url);

function subjectOf(ref: Ref, indicator: Schemas['Indicator'], inColumns: Query[]): Subject {
  return {
    ref,
    named: anyOf([...inColumns, standsIn(COMMAND_LINE, indicator)]),
    mentioned: anyOf([...inColumns, standsIn(WHOLE_EVENT, indicator)]),
  };
}

export const writtenAddress = (address: string) => [
  ...addressSpellings(address),
  `[${address}]`,
  `::ffff:${address}`,
];

function addressSubject(text: string) {
  const value = plainAddress(text);
  if (!value) return undefined;
  const written = writtenAddress(value);
  return subjectOf(refOf('ip', value), { type: 'ip', value }, [
    ...[...ADDRESS_FIELDS, ...NAME_FIELDS].map((field) => isAmong(field, written)),
    within(is('dns.resolved_ip', written), q`list_has_any("dns.resolved_ip", ${written})`),
  ]);
}

export const isSubdomain = (name: Query, domain: string) =>
  anyOf(domainSpellings(domain).map((each) => q`suffix(${name}, ${`.${each}`})`));

/** Its events include those of its subdomains. */
function domainSubject(text: string) {
  const value = plainDomain(text) || text;
  const inColumns = NAME_FIELDS.map((field) => {
    const [name, spellings] = [nameIn(column(field)), domainSpellings(value)];
    const isMeant = q`${name} IN ${spellings} OR ${isSubdomain(name, value)}`;
    return within(lowered(field, spellings, 'anywhere'), isMeant);
  });
  return subjectOf(refOf('domain', value), { type: 'domain', value }, inColumns);
}

const urlSubject = (value: string) =>
  subjectOf(urlRef(value), { type: 'url', value }, [
    isAmong('url.full', [value]),
    within(
      lowered('url.full', urlSpellings(value), 'start'),
      q`rtrim(lower("url.full"), '/') IN ${urlSpellings(value)}`,
    ),
  ]);

export const networkSubject = ({ kind, id }: Pick<Ref, 'kind' | 'id'>) =>
  kind === 'ip' ? addressSubject(id) : kind === 'url' ? urlSubject(id) : domainSubject(id);
