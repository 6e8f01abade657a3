import type { CommonField } from '../common-fields';

/** `Source IP`, `source_ip` and `sourceIp` are one name. */
export const squashed = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** What other logs call the common fields. Each is also known by its own name. */
export const ALIASES: Partial<Record<CommonField, string>> = {
  'host.name': 'host computer computername devicename machine machinename',
  'user.name': 'user account accountname userprincipalname csusername remoteuser',
  'event.action': 'action operation operationname eventname eventtype actiontype',
  'source.ip': 'srcip src srcaddr sourceaddress clientip cip ip ipaddress remoteaddr',
  'source.port': 'srcport sport spt',
  'destination.ip': 'dstip destip dst dstaddr destinationaddress serverip sip',
  'destination.port': 'dstport destport dport dpt',
  'destination.domain': 'cshost desthost destinationhostname',
  'network.transport': 'proto transport',
  'dns.question.name': 'queryname qname dnsquery',
  'url.full': 'url curi csuri uri requesturl',
  'http.request.method': 'method csmethod httpmethod requestmethod',
  'http.response.status_code': 'statuscode scstatus httpstatus',
  'user_agent.original': 'useragent cuseragent csuseragent httpuseragent',
  'process.command_line': 'commandline cmdline',
  'process.executable': 'image exe processpath',
  'file.hash.md5': 'md5',
  'file.hash.sha1': 'sha1',
  'file.hash.sha256': 'sha256',
};
