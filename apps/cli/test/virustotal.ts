import { once } from 'node:events';
import { createServer } from 'node:http';

export const KEY = 'f'.repeat(32) + '0123456789abcdef'.repeat(2);

const TYPES = { files: 'file', urls: 'url', domains: 'domain', ip_addresses: 'ip_address' };

/**
 * VirusTotal's API v3 on loopback, as its reference describes the four reports and the errors.
 * `reports` holds attributes by path, such as `domains/pay.example`.
 */
export async function standIn(reports = {}) {
  const service = {
    url: '',
    asked: [],
    quota: 4,
    answer: undefined,
    close: () => void server.close().closeAllConnections(),
  };
  const server = createServer(({ method, url, headers }, response) => {
    const send = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    const refuse = (status, code, message) => send(status, { error: { code, message } });
    const path = decodeURIComponent(url.replace('/api/v3/', ''));
    const [collection, id] = path.split('/');
    service.asked.push(`${method} ${path}`);

    if (service.answer) return service.answer(response, refuse);
    const key = headers['x-apikey'];
    if (!key) return refuse(401, 'AuthenticationRequiredError', 'No key was given.');
    if (key !== KEY) return refuse(401, 'WrongCredentialsError', `${key} is not a key.`);
    if (service.quota-- <= 0) return refuse(429, 'QuotaExceededError', 'The quota is used up.');
    if (!reports[path]) return refuse(404, 'NotFoundError', `Nothing is known of ${id}.`);
    const links = { self: `${service.url}/${path}` };
    return send(200, { data: { type: TYPES[collection], id, links, attributes: reports[path] } });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  service.url = `http://127.0.0.1:${server.address().port}/api/v3`;
  return service;
}
