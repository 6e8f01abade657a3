import { isIPv4 } from 'node:net';
import type { Schemas } from '@parapet/api-contract';
import { HttpError } from '@parapet/platform-server/errors';

/** The two `/ui/ani` triggers report errors in a shape of their own. */
export const refusal = (number: number, message: string) =>
  new HttpError(400, number, message, { info: { number }, error: { code: number, message } });

const PRIVATE = /^(10|172\.(1[6-9]|2\d|3[01])|192\.168)\./;
const LOCAL_OR_MULTICAST = /^(127|169\.254|22[4-9]|23\d)\./;
const NO_HOST = /^(0|127|22[4-9]|2[3-5]\d)\./;

const NEEDS_PUBLIC_SERVER = ['SNB-AD-7', 'SNB-AD-9', 'SNB-AD-10', 'SNB-AD-13'];
const NEEDS_PRIVATE_CLIENT = ['SNB-AD-9', 'SNB-AD-13'];

type Named = readonly [field: string, address: string];

function checkFormat([first, ...others]: Named[]): void {
  if (first && !isIPv4(first[1])) throw refusal(132336, `${first[0]} is not an IPv4 address.`);
  const wrong = others.find(([, address]) => !isIPv4(address));
  if (wrong) throw refusal(132337, `${wrong[0]} is not an IPv4 address.`);
}

function checkDistinct(fields: Named[]): void {
  const repeat = fields.find(([, ip], index) => fields.findIndex((f) => f[1] === ip) < index);
  if (repeat) throw refusal(132338, `${repeat[0]} repeats the address ${repeat[1]}.`);
}

/** Returns the addresses of the servers that take part. */
export function checkAnomalyAddresses(body: Schemas['AnomalySimulationRequest']): string[] {
  const { use_case_num: useCase, client_ip: client } = body;
  const servers = (['server_ip1', 'server_ip2', 'server_ip3'] as const)
    .map((field): Named => [field, body[field] ?? ''])
    .filter(([, address], index) => index === 0 || address !== '' || useCase === 'SNB-AD-14');
  const fields: Named[] = [['client_ip', client], ...servers];

  checkFormat(fields);
  checkDistinct(fields);
  if (NEEDS_PRIVATE_CLIENT.includes(useCase) && !PRIVATE.test(client)) {
    throw refusal(132335, `client_ip must be private for ${useCase}.`);
  }
  const internal = servers.find(([, ip]) => PRIVATE.test(ip) || LOCAL_OR_MULTICAST.test(ip));
  if (internal && NEEDS_PUBLIC_SERVER.includes(useCase)) {
    throw refusal(132334, `${internal[0]} must be public for ${useCase}.`);
  }
  return servers.map(([, address]) => address);
}

/** Returns each host with its address, in the scenario's order. */
export function checkHostAddresses(hosts: readonly string[], given: Record<string, string>) {
  const stranger = Object.keys(given).find((name) => !hosts.includes(name));
  if (stranger !== undefined) {
    throw refusal(132333, `endpoint_ips names ${stranger}; the hosts are ${hosts.join(', ')}.`);
  }
  const fields = hosts.map((name): Named => {
    const address = given[name];
    if (address === undefined) throw refusal(132333, `endpoint_ips lacks the host ${name}.`);
    return [name, address];
  });

  checkFormat(fields);
  checkDistinct(fields);
  const unusable = fields.find(([, address]) => NO_HOST.test(address));
  if (unusable) {
    const number = unusable === fields[0] ? 132335 : 132334;
    throw refusal(number, `${unusable[0]} cannot have the address ${unusable[1]}.`);
  }
  return fields;
}
