import type { Schemas } from '@parapet/api-contract';
import { badRequest, HttpError } from '@parapet/platform-server/errors';
import type { Asked } from '@parapet/platform-server/intelligence/indicator';
import { knownAttributes } from './attributes';

export interface VirusTotal {
  /** Where `/files` and the others are. */
  url: string;
  key: string;
}

/** Under the console's own wait, so that it shows this cause. */
const TIMEOUT_MS = 20_000;
const COLLECTIONS = { file: 'files', url: 'urls', domain: 'domains', ip_address: 'ip_addresses' };

const rejectedKey = () => badRequest('VirusTotal rejected the API key.', 400401);
const noReport = () => badRequest('VirusTotal has no report on this indicator.', 400404);
const overQuota = () => badRequest("The key's quota at VirusTotal is used up.", 400429);
const notAccepted = () => badRequest('VirusTotal does not accept this indicator.', 400422);
const failed = (how: string) => new HttpError(502, 502001, `VirusTotal ${how}.`);

/** By its own error code, since a proxy's 404 must not read as "no report". */
const REFUSALS = new Map([
  ['AuthenticationRequiredError', rejectedKey],
  ['WrongCredentialsError', rejectedKey],
  ['UserNotActiveError', rejectedKey],
  ['ForbiddenError', rejectedKey],
  ['NotFoundError', noReport],
  ['NotAvailableYet', noReport],
  ['QuotaExceededError', overQuota],
  ['TooManyRequestsError', overQuota],
  ['BadRequestError', notAccepted],
  ['InvalidArgumentError', notAccepted],
]);

interface Answer {
  data?: { attributes?: unknown };
  error?: { code?: string };
}

/** Only reads a report, and submits nothing. No error repeats the service's text, or the key. */
export async function askVirusTotal(
  { url, key }: VirusTotal,
  { type, id }: Asked,
): Promise<Schemas['ExternalReport']> {
  const response = await fetch(`${url}/${COLLECTIONS[type]}/${encodeURIComponent(id)}`, {
    headers: { 'x-apikey': key, accept: 'application/json' },
    // The key would go along to wherever a redirect leads.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw failed(error.name === 'TimeoutError' ? 'did not answer in time' : 'could not be reached');
  });
  const answer = (await response.json().catch(() => null)) as Answer | null;
  const attributes = answer?.data?.attributes;
  if (response.ok && attributes && typeof attributes === 'object') {
    return { queryDate: Math.floor(Date.now() / 1000), attributes: knownAttributes(attributes) };
  }
  const refusal = response.status === 429 ? overQuota : REFUSALS.get(answer?.error?.code ?? '');
  throw refusal?.() ?? failed(`gave no report, with status ${response.status}`);
}
