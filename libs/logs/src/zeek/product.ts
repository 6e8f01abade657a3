import { textOf } from '../event';
import { Mapper } from '../mapping/mapper';
import { requested, resolvedTo, route, trafficSentence } from '../mapping/network';
import { domain, ip } from '../mapping/normalise';
import { inNameOrder, type Product } from '../mapping/product';

const outcomeOf = (success?: string) =>
  success === undefined ? undefined : success === 'true' ? 'success' : 'failure';

/** By log. One that is not here keeps its two ends, and all its own fields. */
const MAPPINGS = new Map<string, (map: Mapper) => void>(
  Object.entries({
    conn(map: Mapper) {
      map.kind('network', 'connection');
      map.copy('network.protocol', 'service');
    },
    dns(map: Mapper) {
      const code = map.get('rcode');
      map.kind('network', 'dns-query', outcomeOf(code && String(code === '0')));
      map.copy('dns.question.name', 'query', domain);
      resolvedTo(map, 'answers');
    },
    http(map: Mapper) {
      map.kind('network', 'http-request');
      requested(map, map.get('host'), map.get('uri'), map.get('id.resp_p'));
      map.set(
        'destination.domain',
        ip(map.common['url.domain'] ?? '') ? undefined : map.common['url.domain'],
      );
      map.copy('http.request.method', 'method');
      map.copy('http.response.status_code', 'status_code');
      map.copy('user_agent.original', 'user_agent');
    },
    ssl: (map: Mapper) => map.end('destination', undefined, undefined, 'server_name'),
    ssh: (map: Mapper) => map.kind('authentication', 'logon', outcomeOf(map.get('auth_success'))),
    rdp: (map: Mapper) => map.end('source', undefined, undefined, 'client_name'),
    ntlm(map: Mapper) {
      map.kind('authentication', 'logon', outcomeOf(map.get('success')));
      map.user('acting', 'username', 'domainname');
      map.end('source', undefined, undefined, 'hostname');
      map.end('destination', undefined, undefined, 'server_dns_computer_name');
    },
    kerberos(map: Mapper) {
      map.kind('authentication', 'ticket-request', outcomeOf(map.get('success')));
      const [name, realm] = map.get('client')?.split('/') ?? [];
      map.account('acting', name, realm);
      map.copy('service.name', 'service');
    },
    smb_files(map: Mapper) {
      map.kind(
        'file',
        map.get('action')?.replace('SMB::', '').replace('_', '-').toLowerCase() ?? 'access',
      );
      map.file([map.get('path'), map.get('name')].filter(Boolean).join('\\'));
    },
    files(map: Mapper) {
      map.kind('file', 'transfer');
      map.copy('file.name', 'filename');
      for (const hash of ['md5', 'sha1', 'sha256'] as const) map.copy(`file.hash.${hash}`, hash);
      map.end('source', 'tx_hosts');
      map.end('destination', 'rx_hosts');
    },
    dhcp(map: Mapper) {
      map.kind('network', 'lease');
      map.end('source', 'client_addr');
      map.end(
        'source',
        'assigned_addr',
        undefined,
        map.get('client_fqdn') ? 'client_fqdn' : 'host_name',
      );
      map.end('destination', 'server_addr');
    },
    notice(map: Mapper) {
      map.kind('intrusion_detection', 'notice');
      map.copy('rule.name', 'note');
      if (!map.common['source.ip']) map.end('source', 'src');
      if (!map.common['destination.ip']) map.end('destination', 'dst', 'p');
    },
  }),
);

/** Logs that are named after what they hold, and not after a protocol. */
const NO_PROTOCOL = /^(?:conn|files|notice|weird|x509|intel|software|pe|dpd|tunnel|known_\w+)$/;

export const zeek: Product = {
  common(fields) {
    const map = new Mapper(fields);
    const path = map.get('_path');
    map.set('event.provider', 'zeek');
    map.set('event.dataset', path ? `zeek.${path}` : 'zeek');
    map.end('source', 'id.orig_h', 'id.orig_p');
    map.end('destination', 'id.resp_h', 'id.resp_p');
    map.copy('network.transport', 'proto');
    if (path && map.common['source.ip']) map.kind('network', path);
    if (path && map.common['source.ip'] && !NO_PROTOCOL.test(path))
      map.set('network.protocol', path.replace(/^smb_.*/, 'smb'));
    MAPPINGS.get(path ?? '')?.(map);
    return map.common;
  },

  sentence(fields, common) {
    const own = new Mapper(fields);
    const path = own.get('_path');
    const said = {
      notice: own.get('msg') ?? own.get('note'),
      weird: `Odd traffic: ${own.get('name')}`,
      x509: `Certificate for ${own.get('certificate.subject') ?? 'no one'}`,
      dhcp: `Lease for ${common['source.domain'] ?? own.get('mac')}`,
    };
    const what = Object.entries(said).find(([name]) => name === path)?.[1];
    if (what) return [what, route(common)].filter(Boolean).join(', from ');
    const { 'user.name': user, 'event.outcome': outcome } = common;
    const subject =
      common['file.path'] ?? common['file.name'] ?? own.get('subject') ?? own.get('operation');
    const details = [user && `as ${user}`, subject, outcome === 'failure' && 'failed'];
    return [trafficSentence(common) ?? `A record of Zeek's ${path ?? 'unnamed'} log`, ...details]
      .filter(Boolean)
      .join(', ');
  },

  log: ({ _path }) => `Zeek ${textOf(_path) ?? ''}`.trim(),
  content: inNameOrder,
};
