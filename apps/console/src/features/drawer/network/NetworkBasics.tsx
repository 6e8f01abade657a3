import { useOffers } from '#services/account/offers';
import type { Schemas } from '@parapet/api-contract';
import { domainForms } from '@parapet/domain/indicators/domain-forms';
import { webReputation } from '@parapet/domain/objects/object-status';
import type { ObjectKind, Step } from '@parapet/domain/objects/trail';
import { Inline } from '@parapet/ui/layout/Inline';
import { useTranslation } from 'react-i18next';
import { Rows, shown } from '../parts/Rows';
import { useCells } from '../parts/useCells';

/** What the link that opened an address knew about the connection. */
export function Connection({ step: { context } }: { step: Step }) {
  const { t } = useTranslation('objects', { keyPrefix: 'network' });
  const cell = useCells();
  return (
    <Rows
      title={t('connection')}
      rows={[
        { label: t('port'), value: cell.mono(context?.port) },
        { label: t('protocol'), value: context?.protocol },
        { label: t('account'), value: cell.value(context?.account) },
      ]}
    />
  );
}

export function NetworkBasics({
  kind,
  indicator,
}: {
  kind: ObjectKind;
  indicator: Schemas['NetworkIndicator'];
}) {
  const { t } = useTranslation(['objects', 'common']);
  const cell = useCells();
  const { risk, externalIntelligence, intelligenceService } = useOffers();
  const { objectName, domainName, host, hostId } = indicator;
  const forms = kind === 'domain' && objectName ? domainForms(objectName) : undefined;
  const reputation = shown(indicator.wrsScore, (score) => {
    const band = webReputation(score);
    return (
      band && (
        <Inline gap={8}>
          {score}
          {cell.status(band)}
        </Inline>
      )
    );
  });

  return (
    <>
      <Rows
        rows={[
          { label: t('network.reputation'), value: reputation, when: risk },
          { label: t('network.category'), value: indicator.wrsCategory, when: risk },
          { label: t('network.type'), value: t(`common:kind.${kind}`) },
          { label: t('network.name'), value: cell.value(forms?.unicode ?? objectName) },
          { label: t('network.punycode'), value: cell.value(forms?.ascii) },
          {
            label: t('common:kind.domain'),
            value: cell.value(domainName, domainName === objectName ? undefined : 'domain'),
          },
          { label: t('common:kind.host'), value: cell.named(host, 'host', hostId) },
          cell.list(t('network.hostedIps'), indicator.hostedIP, (ip) => cell.value(ip, 'ip')),
          cell.list(t('network.locations'), indicator.hostedLocation, (place) => place),
        ]}
      />
      {/* A service that is asked only on a click has told the platform nothing yet. */}
      {externalIntelligence && !intelligenceService && (
        <Rows
          title={t('network.registration')}
          rows={[
            { label: t('network.registrant'), value: indicator.registrantName },
            { label: t('external.country'), value: indicator.registrantCounty },
            { label: t('network.created'), value: cell.seconds(indicator.createdDate) },
            { label: t('network.updated'), value: cell.seconds(indicator.updatedDate) },
            { label: t('network.expires'), value: cell.seconds(indicator.expiredDate) },
          ]}
        />
      )}
    </>
  );
}
