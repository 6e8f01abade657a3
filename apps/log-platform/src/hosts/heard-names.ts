import type { CommonFields } from '@parapet/logs/common-fields';

const STOCK_NAMES = ['localhost', 'workstation', 'null', 'nmap'];

/**
 * The names that a sensor heard computers give. A client may give any name, and attack tools give
 * random or stock ones. A server's is its own.
 */
export function heardNames(common: CommonFields) {
  const isLogon = common['event.dataset'] === 'zeek.ntlm';
  const isBelieved =
    common['event.dataset'] === 'zeek.dhcp' || (isLogon && common['event.outcome'] === 'success');
  const client = isBelieved && common['source.ip'] && common['source.domain'];
  const server = isLogon && common['destination.ip'] && common['destination.domain'];
  return [
    ...(client && !STOCK_NAMES.includes(client.toLowerCase()) ? [client] : []),
    ...(server ? [server] : []),
  ];
}
