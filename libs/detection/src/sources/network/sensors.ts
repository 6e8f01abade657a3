import { fieldMap, own, OWN_FIELDS, type FieldMap } from '../field';
import type { Source } from '../source';
import { anyOf, dnsFields, firewallFields, httpFields } from './categories';

const ZEEK_LOGS = `conn dce_rpc dhcp dns files ftp http intel kerberos notice ntlm rdp smb_files
  smb_mapping smtp software ssh ssl tunnel weird x509`.split(/\s+/);
const SURICATA_TYPES = 'alert anomaly dns fileinfo flow http smb smtp ssh tls'.split(' ');

/** Some rules for a sensor's own HTTP log use a proxy's names, such as `c-uri`. */
const withProxyNames = (proxy: FieldMap) =>
  fieldMap((name) => (/^(?:c|cs|sc)-/.test(name) ? proxy(name) : own(name)));

function sensor(
  product: string,
  name: string,
  logs: string[],
  categories: Record<string, [log: string, FieldMap]>,
) {
  const of = (log: string) => ({ label: `${name} ${log}`, channels: [log] });
  return [
    { logSource: { product }, label: `a ${name} log`, fields: OWN_FIELDS },
    ...logs.map((service) => ({
      logSource: { product, service },
      ...of(service),
      fields:
        service === 'http' && categories.proxy ? withProxyNames(categories.proxy[1]) : OWN_FIELDS,
    })),
    ...Object.entries(categories).map(([category, [log, fields]]) => ({
      logSource: { product, category },
      ...of(log),
      fields,
    })),
  ] satisfies Source[];
}

const ZEEK_ENDS = {
  src_ip: 'id.orig_h',
  src_port: 'id.orig_p',
  dst_ip: 'id.resp_h',
  dst_port: 'id.resp_p',
};
const ZEEK_HTTP = httpFields(ZEEK_ENDS, {
  ...{ host: 'host', uri: 'uri', method: 'method' },
  ...{ agent: 'user_agent', referrer: 'referrer', status: 'status_code' },
});

export const ZEEK_SOURCES = sensor('zeek', 'Zeek', ZEEK_LOGS, {
  dns: [
    'dns',
    dnsFields(ZEEK_ENDS, {
      query: own('query'),
      answer: own('answers'),
      record_type: own('qtype_name'),
    }),
  ],
  proxy: ['http', ZEEK_HTTP],
  webserver: ['http', ZEEK_HTTP],
  firewall: ['conn', firewallFields(ZEEK_ENDS)],
});

const EVE_ENDS = {
  src_ip: 'src_ip',
  src_port: 'src_port',
  dst_ip: 'dest_ip',
  dst_port: 'dest_port',
};
const EVE_HTTP = httpFields(EVE_ENDS, {
  ...{ host: 'http.hostname', uri: 'http.url', method: 'http.http_method' },
  ...{ agent: 'http.http_user_agent', referrer: 'http.http_refer', status: 'http.status' },
});
/** EVE has had three layouts for DNS. */
const EVE_DNS = dnsFields(EVE_ENDS, {
  query: anyOf('dns.rrname', 'dns.queries.rrname'),
  answer: anyOf(
    'dns.rdata',
    'dns.answers.rdata',
    'dns.grouped.A',
    'dns.grouped.AAAA',
    'dns.grouped.TXT',
  ),
  record_type: anyOf('dns.rrtype', 'dns.queries.rrtype'),
});

export const SURICATA_SOURCES = sensor('suricata', 'Suricata', SURICATA_TYPES, {
  dns: ['dns', EVE_DNS],
  proxy: ['http', EVE_HTTP],
  webserver: ['http', EVE_HTTP],
  firewall: ['flow', firewallFields(EVE_ENDS)],
});
