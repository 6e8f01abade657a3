import { COMMON_FIELDS, type CommonField } from '../common-fields';
import { textOf, type Fields } from '../event';
import { Mapper } from '../mapping/mapper';
import { trafficSentence } from '../mapping/network';
import { baseName, domain, ip } from '../mapping/normalise';
import { inNameOrder, type Product } from '../mapping/product';
import { plainEvent } from '../text/plain-event';
import type { Addable } from '../text/records';
import { ALIASES, squashed } from './names';
import { asIso, eitherIsMonth, timeFields, timeText, type DayOrder } from './times';

/** Windows' own would make a record pass for one of its events. */
const MAPPED = COMMON_FIELDS.filter((name) => !/^(?:winlog\.|event\.(?:code|dataset)$)/.test(name));
const BY_NAME = new Map<string, CommonField>(
  MAPPED.flatMap((field) =>
    [squashed(field), ...(ALIASES[field]?.split(' ') ?? [])].map((name) => [name, field] as const),
  ),
);

function normal(field: CommonField, text: string) {
  if (field.endsWith('.ip')) return ip(text);
  if (/^host\.|^(?:source|destination|url)\.domain|^dns\./.test(field)) return domain(text);
  return field.includes('.hash.') ? text.toLowerCase() : text;
}

function mapped(fields: Fields) {
  const map = new Mapper(fields);
  for (const name of Object.keys(fields)) {
    const field = BY_NAME.get(squashed(name));
    // A field under the common name itself wins over one that is only like it.
    if (field && (name === field || !map.common[field]))
      map.copy(field, name, (text) => normal(field, text.trim()));
  }
  const {
    'url.full': url,
    'user.name': user,
    'process.executable': program,
    'file.path': path,
  } = map.common;
  delete map.common['url.full'];
  map.url(url);
  map.account('acting', user, map.common['user.domain']);
  if (program) map.set('process.name', map.common['process.name'] ?? baseName(program));
  if (path) map.file(path);
  return map;
}

/** Says which of Sigma's general log sources a record answers to, as Zeek's `_path` does. */
function kindOf(fields: Fields) {
  const { common } = mapped(fields);
  if (common['http.request.method'] || common['url.full']) return 'http';
  if (common['dns.question.name']) return 'dns';
  return common['destination.ip'] && common['destination.port'] ? 'flow' : undefined;
}

const MONTH_FIRST =
  'Its dates could be read two ways. They have AM or PM, so the month was taken to be first.';

export function genericEvent(fields: Fields, order: DayOrder, names = timeFields(fields) ?? []) {
  const kind = kindOf(fields);
  if (kind) fields._kind = kind;
  const time = timeText(fields, names);
  const event = plainEvent('generic', fields, asIso(time, order));
  if (order || !eitherIsMonth(time)) return event;
  return {
    addTo(tally, ...rest) {
      event.addTo(tally, ...rest);
      if (!tally.notes.includes(MONTH_FIRST)) tally.notes.push(MONTH_FIRST);
    },
  } satisfies Addable;
}

const FIELDS_TOLD = 6;

export const generic: Product = {
  common(fields) {
    const map = mapped(fields);
    const kind = map.get('_kind');
    map.set('event.dataset', kind ? `generic.${kind}` : 'generic');
    if (kind) map.common['event.category'] ??= 'network';
    return map.common;
  },

  sentence(fields, common) {
    const entries = Object.entries(fields).filter(
      ([name, value]) => value !== '' && !/time|^date$|^_kind$/i.test(name),
    );
    const message = entries.find(([name]) => /^(?:message|msg|description|summary)$/i.test(name));
    const listed = () =>
      entries
        .slice(0, FIELDS_TOLD)
        .map(([name, value]) => `${name}: ${value}`)
        .join(', ');
    return textOf(message?.[1]) ?? trafficSentence(common) ?? listed();
  },

  log: ({ _kind }) => `Other ${textOf(_kind) ?? 'log'}`,
  content: inNameOrder,
};
