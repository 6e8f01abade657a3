import { DASH } from '#services/time/formats';
import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { DescriptionList } from '@parapet/ui/content/DescriptionList';
import { Prose } from '@parapet/ui/content/Prose';
import { ScrollGate } from '@parapet/ui/content/ScrollGate';
import { useTranslation } from 'react-i18next';
import { sanitise } from './sanitise';

/** Without a record, every value is a dash. */
export function PreReleaseFacts({ record }: { record?: Schemas['PreRelease'] }) {
  const { t } = useTranslation('prompts');
  const format = useFormat();
  const { description, creditAllocation, requiredCreditStr, GATimestamp } = record ?? {};
  return (
    <DescriptionList
      items={[
        { label: t('preRelease.description'), value: description ?? DASH },
        {
          label: t('preRelease.release'),
          value: format.date(GATimestamp ? GATimestamp * 1000 : null),
        },
        {
          label: t('preRelease.credits'),
          value: creditAllocation ? t(`allocation.${creditAllocation}`) : DASH,
        },
        ...(requiredCreditStr ? [{ label: t('preRelease.price'), value: requiredCreditStr }] : []),
      ]}
    />
  );
}

/** With `onRead`, the text gains the generative AI disclaimer and has to be read to its end. */
export function PreReleaseTerms({ html, onRead }: { html?: string; onRead?: () => void }) {
  const { t } = useTranslation('prompts');
  const terms = html ? (
    <Prose dangerouslySetInnerHTML={{ __html: sanitise(html) }} />
  ) : (
    <p>{t('preRelease.notice')}</p>
  );
  if (!onRead) return terms;
  return (
    <ScrollGate label={t('termsText')} threshold={0.1} maxHeight="min(260px, 40vh)" onEnd={onRead}>
      <Prose>
        {terms}
        <h3>{t('preRelease.genAi.title')}</h3>
        <p>{t('preRelease.genAi.text')}</p>
      </Prose>
    </ScrollGate>
  );
}
