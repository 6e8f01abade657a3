import { decodeBase64 } from '@parapet/domain/events/decode-base64';
import { Muted } from '@parapet/ui/content/Muted';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Indicators } from './Indicators';
import { LongText } from './LongText';
import styles from './record.module.css';

/** What Base64 hides in a value, below it. It is only ever shown as text. */
export function DecodedTexts({ value }: { value: string }) {
  const { t } = useTranslation('events');
  const texts = useMemo(() => decodeBase64(value), [value]);
  return texts.map(({ text, steps, cut }, index) => (
    <div key={index} className={styles.decoded}>
      <Muted small>
        {t('record.decodedFrom', { steps: steps.join(', ') })} {cut && t('record.decodedCut')}
      </Muted>
      <LongText text={text} label={t('record.decoded')} copyLabel={t('record.copyDecoded')} />
      <Indicators text={text} />
    </div>
  ));
}
