import { useHasExtension } from '#services/account/account';
import { api } from '#services/api/client';
import { ApiError } from '@parapet/api-contract';
import type { Finding } from '@parapet/domain/handover/finding';
import { isRange, stepForIndicator, type Indicator } from '@parapet/domain/indicators/indicator';

/** What the platform ever saw of one indicator. One without lookups can only be asked for an object. */
export function useMatch(indicator: Indicator) {
  const hasLookup = useHasExtension('lookup');
  const lookup = api.useQuery(
    'post',
    '/ui/ext/v1/indicators/lookup',
    { body: { indicators: [indicator], keep: false } },
    { enabled: hasLookup },
  );
  const summary = api.useQuery(
    'post',
    '/ui/ext/v1/objects/summary',
    { body: stepForIndicator(indicator) },
    { enabled: !hasLookup && !isRange(indicator) },
  );
  const { error, refetch } = hasLookup ? lookup : summary;
  const isMissing = !hasLookup && error instanceof ApiError && error.status === 404;

  function bySummary(): Finding | undefined {
    const object = summary.data?.object;
    if (!object && !isMissing && !isRange(indicator)) return undefined;
    // Only the domain of an email address was asked about.
    return indicator.type === 'email'
      ? { indicator, site: object, record: 'unasked' }
      : { indicator, object };
  }

  const match: Finding | undefined = hasLookup ? lookup.data?.items[0] : bySummary();
  return { match, error: match ? undefined : error, retry: () => void refetch() };
}
