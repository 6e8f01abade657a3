import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Inline } from '@parapet/ui/layout/Inline';
import { Section } from '@parapet/ui/layout/Section';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import { RecordLink } from '../RecordLink';
import { DecodedTexts } from './DecodedTexts';
import { Indicators } from './Indicators';
import { LongText } from './LongText';

export function WholeScript({ script: { total, parts } }: { script: Schemas['SplitScript'] }) {
  const { t } = useTranslation('events', { keyPrefix: 'record.script' });
  const gap = `\n⟨${t('gap')}⟩\n`;
  const joined = parts
    .map(({ number, text }, at) => (number > (parts[at - 1]?.number ?? 0) + 1 ? gap : '') + text)
    .join('');
  const text = joined + (parts.at(-1)?.number === total ? '' : gap);
  return (
    <Section title={t('title')}>
      {parts.length < total && (
        <Notice tone="warning">{t('partial', { shown: parts.length, total })}</Notice>
      )}
      <LongText text={text} label={t('title')} copyLabel={t('copy')} />
      <Indicators text={text} />
      <DecodedTexts value={text} />
      <Inline gap={10}>
        <Muted>{t('parts')}</Muted>
        {parts.map(({ number, eventId }) => (
          <RecordLink key={number} eventId={eventId} aria-label={t('part', { number })}>
            {number}
          </RecordLink>
        ))}
      </Inline>
    </Section>
  );
}
