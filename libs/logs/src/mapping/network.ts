import type { CommonFields } from '../common-fields';
import type { Mapper } from './mapper';
import { ip } from './normalise';

// What the logs of network sensors share.

export function resolvedTo(map: Mapper, ...names: string[]) {
  const answers = names.flatMap((name) => map.fields[name] ?? []);
  const addresses = new Set(answers.flatMap((answer) => ip(answer) ?? []));
  if (addresses.size > 0) map.common['dns.resolved_ip'] = [...addresses];
}

/** A request names its whole address only to a proxy. The port shows where it is not the usual one. */
export function requested(
  map: Mapper,
  host: string | undefined,
  target: string | undefined,
  port = '80',
) {
  if (!target) return;
  if (/^https?:\/\//i.test(target)) return map.url(target);
  const address = map.common['destination.ip'];
  const server = host ?? (address?.includes(':') ? `[${address}]` : address);
  if (!server || !target.startsWith('/')) return;
  const hasPort = port === '80' || /^[^:]*:\d+$|\]:\d+$/.test(server);
  map.url(`http://${server}${hasPort ? '' : `:${port}`}${target}`);
}

/** `10.0.0.1 to 10.0.0.2 port 443`, with whatever of that is known. */
export function route(common: CommonFields) {
  const { 'source.ip': from, 'destination.port': port } = common;
  const to = common['destination.domain'] ?? common['destination.ip'];
  return [from, to && `to ${to}`, to && port && `port ${port}`].filter(Boolean).join(' ');
}

/** For a lookup, a request or a connection. Undefined for anything else. */
export function trafficSentence(common: CommonFields) {
  const { 'source.ip': from = 'A client', 'dns.question.name': name, 'url.full': url } = common;
  if (name) return `${from} looked up ${name}`;
  if (url) return `${from} sent ${common['http.request.method'] ?? 'a request for'} ${url}`;
  const protocol = common['network.protocol'] ?? common['network.transport'];
  return (
    common['destination.ip'] && `${protocol?.toUpperCase() ?? 'Traffic'} from ${route(common)}`
  );
}
