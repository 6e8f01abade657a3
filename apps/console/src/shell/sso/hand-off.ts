import { authQuery } from '#services/account/account';
import { client } from '#services/api/client';
import { handleFailure } from '#services/api/failures';
import { queryClient } from '#services/api/query-client';
import { retryHeaders } from '#services/api/retry-keys';
import { describeError } from '#services/errors/describe-error';
import { webUrl } from '#services/links/web-url';
import { ApiError, createClient, type Schemas } from '@parapet/api-contract';
import { useOverlays, type HandOffFailure } from '../overlay-state';

const EXPIRY_MINUTES = 65;
const NO_REDIRECT_URL = 500;
const NO_SSO_URL = 501;
// The contract's path for step 3, which a platform may serve anywhere.
type ExchangePath = '/ui/sds/api/v1/sso';

function isAllowed({ origin }: URL): boolean {
  const allowed =
    queryClient.getQueryData<Schemas['AuthInfo']>(authQuery.queryKey)?.allowedOrigins ?? [];
  return origin === location.origin || allowed.includes(origin);
}

async function findAddress(): Promise<string | HandOffFailure> {
  const status = await client.GET('/ui/uic/v3/connectors/sds/ssoStatus');
  const redirect = URL.parse(webUrl(status.data?.redirectUrl) ?? '');
  if (!redirect || !isAllowed(redirect)) return { code: NO_REDIRECT_URL };

  const request_id = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const issued = await client.POST('/ui/bc/company/api/v3.0/auth/internal', {
    params: { query: { request_id }, header: { 'x-application-name': 'parapet-console' } },
    body: { expiryMinutes: EXPIRY_MINUTES, page: 'roleManagement' },
    headers: retryHeaders(),
  });

  // A client of its own, so that the session's token stays at home.
  const exchanged = await createClient({ baseUrl: redirect.origin }).GET(
    redirect.pathname as ExchangePath,
    {
      params: { query: { ...Object.fromEntries(redirect.searchParams), request_id } },
      headers: { authorization: `Bearer ${issued.data?.token}` },
    },
  );
  return webUrl(exchanged.data?.data?.url) ?? { code: NO_SSO_URL };
}

function explain(error: unknown): HandOffFailure | undefined {
  if (!(error instanceof ApiError)) throw error;
  const { status, code, path, traceId } = error;
  // Step 3 answers for the bearer token, not for the session.
  const isAboutSession = path.startsWith('/ui/uic/') || path.startsWith('/ui/bc/');
  if (isAboutSession) handleFailure(error);
  if (isAboutSession && (status === 401 || status === 406)) return undefined;
  const isCompanySso = status === 400 && (code === 4006031 || code === 4006032);
  const reason = error.failure === 'http' ? undefined : describeError(error);
  return { code: isCompanySso ? code : status, reason, traceId };
}

/** Signs the waiting window in to the role-management console, or closes it and says why. */
export async function handOff(target: Window | null): Promise<void> {
  if (target) target.opener = null;
  const outcome = await findAddress().catch(explain);
  if (typeof outcome === 'string')
    return target ? target.location.replace(outcome) : location.assign(outcome);
  target?.close();
  useOverlays.setState({ handOffFailure: outcome });
}
