import { converted, fieldMap, gathered, own, textOf, type Field, type FieldMap } from '../field';

// Sigma's log sources that name no product, for any sensor that sees the traffic.

const LACKING: Field = { read: () => undefined, origins: () => [], supply: 'never' };

export const anyOf = (...names: string[]) =>
  gathered((fields) => names.filter((name) => fields[name] !== undefined));

/** Any other field is one that the source never supplies. */
export function only(bridges: Record<string, Field>): FieldMap {
  const byName = new Map(Object.entries(bridges));
  return fieldMap((name) => byName.get(name) ?? LACKING);
}

/** A sensor's own names for a flow's two ends. */
export type Ends = Record<'src_ip' | 'src_port' | 'dst_ip' | 'dst_port', string>;

const bridged = (names: Record<string, string>) =>
  Object.fromEntries(Object.entries(names).map(([wanted, name]) => [wanted, own(name)]));

export const firewallFields = (ends: Ends) => only(bridged(ends));

export const dnsFields = (ends: Ends, dns: Record<'query' | 'answer' | 'record_type', Field>) =>
  only({ ...bridged(ends), ...dns });

type HttpNames = Record<'host' | 'uri' | 'method' | 'agent' | 'referrer' | 'status', string>;

/** The parts of a request's target, which may be a whole address. */
export function fieldsOfAddress(target: Field, whole = target) {
  const part = (pattern: RegExp) =>
    converted(target, (value) => pattern.exec(String(value).replace(/^\w+:\/\/[^/]*/, ''))?.[1]);
  const stem = part(/^([^?]*)/);
  return {
    ...{ 'c-uri': whole, 'cs-uri': whole, 'c-uri-stem': stem, 'cs-uri-stem': stem },
    // Many rules look for the path in the second too.
    ...{ 'c-uri-query': part(/\?(.*)/s), 'cs-uri-query': target },
    'c-uri-extension': part(/^[^?]*\.(\w+)(?:\?|$)/),
  };
}

export function httpFields(ends: Ends, { host, uri, method, agent, referrer, status }: HttpNames) {
  // Rules disagree on whether an address has its host, so it is offered both ways.
  const address: Field = {
    ...own(uri),
    read(fields) {
      const [server, target] = [textOf(fields, host), textOf(fields, uri)];
      return server && target?.startsWith('/') ? [target, `http://${server}${target}`] : target;
    },
  };
  return only({
    ...bridged({ ...ends, 'c-ip': ends.src_ip, 'cs-host': host, 'r-dns': host }),
    ...bridged({ 'cs-method': method, 'sc-status': status, 'cs-referer': referrer }),
    ...bridged({ 'c-useragent': agent, 'cs-user-agent': agent, 'cs-referrer': referrer }),
    ...fieldsOfAddress(own(uri), address),
  });
}
