import type { Schemas } from '@parapet/api-contract';
import { explainCodes } from '@parapet/domain/events/explain-codes';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { CopyButton } from '@parapet/ui/controls/CopyButton';
import { Muted } from '@parapet/ui/content/Muted';
import { Crosshair } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useMayHunt } from '../useMayHunt';
import { DecodedTexts } from './DecodedTexts';
import { HuntValue } from './HuntValue';
import styles from './record.module.css';
import { useExcerpt } from './useExcerpt';

type Field = Schemas['EventField'];

const SHOWN = 1200;

interface RowProps {
  field: Field;
  isMatched: boolean;
  common: Field[];
  decodes?: boolean;
}

function Row({ field, isMatched, common, decodes }: RowProps) {
  const { t } = useTranslation(['events', 'codes', 'common']);
  const { shown, toggle } = useExcerpt(field.value, SHOWN);
  const mayHunt = useMayHunt();
  const name = revealControls(field.name);
  const explanation = explainCodes(field, common)
    .map(({ code, meaning }) => {
      const text = t(`codes:${meaning}`);
      return code === field.value.trim() ? text : `${code}: ${text}`;
    })
    .join(' · ');

  return (
    <tr className={isMatched ? styles.matched : undefined}>
      <th scope="row">
        <span translate="no">{name}</span>{' '}
        {isMatched && (
          <span className={styles.mark}>
            <Crosshair size={12} aria-hidden />
            {t('matched')}
          </span>
        )}
      </th>
      <td>
        {shown ? <code translate="no">{shown}</code> : <Muted>{t('emptyValue')}</Muted>}{' '}
        {explanation && <span className={styles.meaning}>{explanation}</span>}
        {toggle && <div>{toggle}</div>}
        {decodes && <DecodedTexts value={field.value} />}
      </td>
      <td className={styles.copy}>
        {mayHunt && <HuntValue field={field} />}
        {shown && (
          <CopyButton
            text={field.value}
            label={t('record.copyField', { name })}
            copiedLabel={t('common:copied')}
          />
        )}
      </td>
    </tr>
  );
}

interface FieldsProps {
  label: string;
  fields: Field[];
  matched: ReadonlySet<string>;
  /** They say which log and event it is, and so what its codes mean. */
  common?: Field[];
  /** Shows what Base64 hides in the values. */
  decodes?: boolean;
}

/** Names and untouched values, with the meaning of a code beside it. */
export function Fields({ label, fields, matched, common = [], decodes }: FieldsProps) {
  const { t } = useTranslation('events');
  if (fields.length === 0) return <Muted>{t('record.noFields')}</Muted>;
  const matchedFirst = fields.toSorted(
    (a, b) => Number(matched.has(b.name)) - Number(matched.has(a.name)),
  );
  return (
    <table aria-label={label} className={styles.fields}>
      <tbody>
        {matchedFirst.map((field, index) => (
          <Row
            key={index}
            field={field}
            isMatched={matched.has(field.name)}
            common={common}
            decodes={decodes}
          />
        ))}
      </tbody>
    </table>
  );
}
