import { isIP } from 'node:net';
import type { Schemas } from '@parapet/api-contract';
import { isInstalled, roleOfAddress } from '../incidents/clues';
import { valueOf, type Cited } from './evidence';

type Observed = Schemas['ObservedIndicator'];
type Found = Pick<Observed, 'indicator' | 'fileName'>;

const SITES = [
  'source.ip',
  'destination.ip',
  'dns.question.name',
  'destination.domain',
  'url.domain',
];
const FILES = [
  ['process', 'process.executable'],
  ['file', 'file.path'],
] as const;

function foundIn(record: Cited, isOwnHost: (name: string) => boolean): Found[] {
  const sites = SITES.flatMap((field): Found[] => {
    const value = valueOf(record, field)?.toLowerCase().replace(/\.$/, '') ?? '';
    const type = isIP(value) ? 'ip' : 'domain';
    const isOutside =
      type === 'ip'
        ? roleOfAddress(value) === 'indicator'
        : value.includes('.') && !isOwnHost(value);
    return isOutside ? [{ indicator: { type, value } }] : [];
  });
  const hashes = FILES.flatMap(([owner, field]): Found[] => {
    const path = valueOf(record, field) ?? '';
    const fileName = path.split(/[\\/]/).at(-1) || undefined;
    const [strongest] = (['sha256', 'sha1', 'md5'] as const).flatMap((type) => {
      const value = valueOf(record, `${owner}.hash.${type}`)?.toLowerCase();
      return value ? { indicator: { type, value }, fileName } : [];
    });
    return strongest && !isInstalled(path) ? [strongest] : [];
  });
  const url = valueOf(record, 'url.full');
  const urls: Found[] = url?.includes('://') ? [{ indicator: { type: 'url', value: url } }] : [];
  return [...sites, ...urls, ...hashes];
}

/** Each value once, in the order of its first record. Give the records in the order of time. */
export function observedIn(records: Cited[], isOwnHost: (name: string) => boolean) {
  const observed = new Map<string, Observed>();
  for (const record of records) {
    for (const found of foundIn(record, isOwnHost)) {
      const { value } = found.indicator;
      const first = observed.get(value) ?? { ...found, lineId: record.id, firstSeen: record.time };
      observed.set(value, { ...first, lastSeen: record.time });
    }
  }
  return [...observed.values()];
}
