import type { Schemas } from '@parapet/api-contract';
import { indexAddresses, rangeOf, type Range } from '@parapet/platform-server/lookup/ranges';
import { q, rowsOf } from '../query';
import { distinct, grouped, type Logs } from '../subject';
import { readerOf } from './readers';
import { placed, SIGHTING, wordsNear, type Sighting } from './sightings';
import { plainAddress } from './spellings';

/** The leading parts that both ends share, which every address between them starts with too. */
function needleOf({ first, last }: Range) {
  const isV4 = first.startsWith('4');
  const partsOf = (key: string) => key.slice(1).match(isV4 ? /../g : /..../g) ?? [];
  const [low, high] = [partsOf(first), partsOf(last)];
  const shared = low.filter((_, at) => low.slice(0, at + 1).every((part, i) => part === high[i]));
  // Later groups of an IPv6 address have several spellings.
  if (!isV4) return `${shared[0]?.replace(/^0+/, '') ?? ''}:`;
  return shared.map((part) => parseInt(part, 16)).join('.');
}

/** For the ranges among these indicators: the addresses that any event holds, the latest first. */
export async function readRanges(logs: Logs, indicators: readonly Schemas['Indicator'][]) {
  const ranges = indicators.flatMap((indicator) => rangeOf(indicator) ?? []);
  const byVersion = grouped(ranges, ({ first }) => (first.startsWith('4') ? '0.0.0.0' : '::'));
  let words: (Sighting & { word: string })[] = [];
  for (const [value, own] of byVersion) {
    const found = wordsNear(readerOf({ type: 'ip', value }), own.map(needleOf));
    const query = q`SELECT word, ${SIGHTING} FROM ${placed(logs, q`(SELECT * EXCLUDE (text) FROM ${found})`)}
      GROUP BY word`;
    words = words.concat(await rowsOf(logs.db, query));
  }
  const addresses = [...grouped(words, ({ word }) => plainAddress(word))].flatMap(
    ([id, spellings]) =>
      id
        ? {
            id,
            firstSeen: Math.min(...spellings.map(({ firstSeen }) => firstSeen)),
            lastSeen: Math.max(...spellings.map(({ lastSeen }) => lastSeen)),
            alertCount: Math.max(...spellings.map(({ alertCount }) => alertCount)),
            hostNames: distinct(spellings.flatMap(({ hostNames }) => hostNames)),
          }
        : [],
  );
  return indexAddresses(
    addresses.sort((a, b) => b.lastSeen - a.lastSeen || a.id.localeCompare(b.id)),
  );
}
