import type { Fields } from '../event';

/** Zeek's JSON names its log only in the file's name. The first row with a field present is taken. */
const TELLING_FIELDS: [path: string, ...fields: string[]][] = [
  ['conn', 'conn_state'],
  ['notice', 'note'],
  ['weird', 'notice'],
  ['intel', 'seen.indicator'],
  ['dns', 'trans_id'],
  ['sip', 'request_path', 'request_from'],
  ['http', 'request_body_len', 'uri', 'status_code'],
  ['smtp', 'helo', 'mailfrom', 'last_reply', 'fuids'],
  ['ssl', 'established', 'ssl_history'],
  ['x509', 'certificate.serial'],
  ['files', 'seen_bytes'],
  ['ssh', 'auth_attempts'],
  ['rdp', 'cookie', 'security_protocol', 'cert_count'],
  ['kerberos', 'request_type', 'till'],
  ['ntlm', 'server_nb_computer_name', 'domainname', 'hostname', 'server_dns_computer_name'],
  ['dce_rpc', 'named_pipe', 'endpoint'],
  ['smb_mapping', 'share_type'],
  ['dhcp', 'msg_types'],
  ['tunnel', 'tunnel_type'],
  ['ftp', 'reply_code'],
  ['ntp', 'stratum'],
  ['snmp', 'get_requests'],
  ['pe', 'compile_ts'],
  ['software', 'software_type'],
  ['analyzer', 'analyzer_kind'],
  ['dpd', 'failure_reason'],
  ['quic', 'client_initial_dcid'],
  ['ldap_search', 'result_count'],
  ['ldap', 'opcode', 'opcodes'],
  ['irc', 'nick'],
  ['mysql', 'cmd'],
  ['modbus', 'func'],
  ['dnp3', 'fc_request', 'fc_reply'],
  ['syslog', 'facility'],
  ['socks', 'request_p'],
  ['rfb', 'client_major_version'],
  ['ocsp', 'issuerNameHash'],
  ['known_services', 'port_proto'],
  ['known_certs', 'issuer_subject'],
  ['capture_loss', 'percent_lost'],
  ['stats', 'events_queued'],
];

export function pathOf(record: Record<string, unknown>) {
  if (String(record.action).startsWith('SMB::')) return 'smb_files';
  return TELLING_FIELDS.find(([, ...names]) => names.some((name) => name in record))?.[0];
}

export function withPath(fields: Fields) {
  const path = fields._path ?? pathOf(fields);
  if (path) fields._path = path;
  return fields;
}
