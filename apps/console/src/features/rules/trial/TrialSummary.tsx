import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { Stack } from '@parapet/ui/layout/Stack';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';

/** What matched, what was searched, and every reason why nothing could have. */
export function TrialSummary(trial: Schemas['RuleTrial']) {
  const { t } = useTranslation('rules', { keyPrefix: 'trial' });
  const format = useFormat();
  const { searched, read, matches, unknown, needs, absentFields, hosts, hostsTotal, correlated } =
    trial;
  const { events, firstEvent, lastEvent, importing } = searched;
  const span = { from: format.dateTime(firstEvent), to: format.dateTime(lastEvent) };
  const topHosts = hosts.map(
    ({ name, matches }) => `${revealControls(name)} (${format.number(matches)})`,
  );
  if (hostsTotal > hosts.length) topHosts.push('…');
  const warnings = [
    importing && t('importing'),
    needs && t('blind', { needs }),
    absentFields.length > 0 && t('absent', { fields: absentFields.join(', ') }),
    unknown > 0 && t('unknown', { number: unknown }),
    correlated?.ungrouped && t('ungrouped', { number: correlated.ungrouped }),
  ].filter((warning) => typeof warning === 'string');

  return (
    <Stack gap={8}>
      <Stack gap={2} role="status">
        <b>{matches > 0 ? t('matches', { count: matches }) : t('none')}</b>
        {correlated && <p>{t('correlated', correlated)}</p>}
        <Muted>{events > 0 ? t('searched', { events, read, ...span }) : t('noEvents')}</Muted>
        {hostsTotal > 0 && (
          <Muted>{t('hosts', { count: hostsTotal, hosts: topHosts.join(', ') })}</Muted>
        )}
      </Stack>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {correlated?.reasons.map((reason, index) => (
        <p key={index}>{revealControls(reason)}</p>
      ))}
    </Stack>
  );
}
