import { textOf } from '../event';
import { Mapper } from '../mapping/mapper';
import { requested, resolvedTo, route, trafficSentence } from '../mapping/network';
import { baseName, domain } from '../mapping/normalise';
import { inNameOrder, type Product } from '../mapping/product';

const KINDS = new Map<string, [category: string, action: string]>([
  ['alert', ['intrusion_detection', 'alert']],
  ['dns', ['network', 'dns-query']],
  ['http', ['network', 'http-request']],
  ['flow', ['network', 'connection']],
  ['netflow', ['network', 'connection']],
  ['fileinfo', ['file', 'transfer']],
]);

/** An alert carries the same parts as the records of its protocol, so each is read wherever it is. */
function mapProtocols(map: Mapper) {
  const question = ['dns.rrname', 'dns.queries.rrname', 'dns.query.rrname'].find((name) =>
    map.get(name),
  );
  map.copy('dns.question.name', question, domain);
  resolvedTo(map, 'dns.rdata', 'dns.answers.rdata', 'dns.grouped.A', 'dns.grouped.AAAA');

  map.end('destination', undefined, undefined, map.get('tls.sni') ? 'tls.sni' : undefined);
  // An alert on an answer has the two ends the other way round, so the port is the record's own.
  requested(map, map.get('http.hostname'), map.get('http.url'), map.get('http.http_port'));
  map.copy('http.request.method', 'http.http_method');
  map.copy('http.response.status_code', 'http.status');
  map.copy('user_agent.original', 'http.http_user_agent');

  map.copy('file.name', 'fileinfo.filename', baseName);
  for (const hash of ['md5', 'sha1', 'sha256'] as const)
    map.copy(`file.hash.${hash}`, `fileinfo.${hash}`);
}

export const suricata: Product = {
  common(fields) {
    const map = new Mapper(fields);
    const type = map.get('event_type') ?? '';
    map.set('event.provider', 'suricata');
    map.set('event.dataset', `suricata.${type}`);
    map.end('source', 'src_ip', 'src_port');
    map.end('destination', 'dest_ip', 'dest_port');
    map.copy('network.transport', 'proto', (name) => name.toLowerCase());
    map.copy('network.protocol', 'app_proto', (name) => (name === 'failed' ? undefined : name));
    map.copy('rule.name', 'alert.signature');
    if (map.common['source.ip']) map.kind(...(KINDS.get(type) ?? ['network', type]));
    mapProtocols(map);
    return map.common;
  },

  sentence(fields, common) {
    const own = new Mapper(fields);
    const what = common['rule.name'] ?? own.get('anomaly.event') ?? common['file.name'];
    if (what) return [what, route(common)].filter(Boolean).join(', from ');
    return trafficSentence(common) ?? `Suricata's ${own.get('event_type')} record`;
  },

  log: (fields) => `Suricata ${textOf(fields.event_type) ?? ''}`.trim(),
  content: inNameOrder,
};
