import { fieldMap, firstOf, gathered, own, OWN_FIELDS, type Field } from './field';
import { fieldsOfAddress } from './network/categories';
import type { Source } from './source';

/** Some rules search a whole object, such as `requestParameters`, for a text. */
const CALL_FIELDS = fieldMap((name) =>
  /^(?:requestParameters|responseElements|additionalEventData)$/.test(name)
    ? firstOf(
        own(name),
        gathered((fields) => Object.keys(fields).filter((each) => each.startsWith(`${name}.`))),
      )
    : own(name),
);

export const CLOUDTRAIL_SOURCES: Source[] = [
  { logSource: { product: 'aws' }, label: 'CloudTrail', fields: CALL_FIELDS },
  {
    logSource: { product: 'aws', service: 'cloudtrail' },
    label: 'CloudTrail',
    fields: CALL_FIELDS,
  },
];

const squashed = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** Under any of these names, in any spelling. Nothing says which fields such a log has. */
function called(...names: string[]): Field {
  const wanted = new Set(names.map(squashed));
  const field = gathered((fields) =>
    Object.keys(fields).filter((name) => wanted.has(squashed(name))),
  );
  return { ...field, supply: 'sometimes' };
}

const address = called('c-uri', 'cs-uri', 'url', 'url.full', 'uri', 'request_url');
const agent = called(
  'c-useragent',
  'cs-user-agent',
  'user_agent',
  'user_agent.original',
  'http_user_agent',
);

const BRIDGES = new Map<string, Field>(
  Object.entries({
    ...fieldsOfAddress(address),
    'c-useragent': agent,
    'cs-user-agent': agent,
    'cs-host': called('cs-host', 'url.domain', 'destination.domain'),
    'cs-method': called(
      'cs-method',
      'method',
      'http_method',
      'request_method',
      'http.request.method',
    ),
    'sc-status': called('sc-status', 'status', 'status_code', 'http.response.status_code'),
    query: called('query_name', 'qname', 'dns_query', 'dns.question.name'),
    src_ip: called('src_ip', 'src', 'source.ip', 'client_ip'),
    dst_ip: called('dst_ip', 'dest_ip', 'dst', 'destination.ip'),
    dst_port: called('dst_port', 'dest_port', 'dport', 'dpt', 'destination.port'),
  }),
);

const GENERAL_FIELDS = fieldMap((name) => {
  const bridge = BRIDGES.get(name);
  return bridge ? firstOf(called(name), bridge) : called(name);
});

const KINDS = { proxy: 'http', webserver: 'http', dns: 'dns', firewall: 'flow' };

/** Any other JSON or CSV: a rule for `product: generic` reads its fields by their own names. */
export const GENERIC_SOURCES: Source[] = [
  { logSource: { product: 'generic' }, label: 'another JSON or CSV log', fields: OWN_FIELDS },
  ...Object.entries(KINDS).map(([category, kind]) => ({
    logSource: { product: 'generic', category },
    label: `another ${kind} log`,
    channels: [kind],
    fields: GENERAL_FIELDS,
  })),
];
