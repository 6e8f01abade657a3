import { QUERY_LIMITS, type QueryError } from '@parapet/detection/query/query-error';
import { fieldText } from '@parapet/detection/query/write';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import styles from './QueryFault.module.css';

const AROUND = 50;

interface QueryFaultProps {
  query: string;
  fault: QueryError;
  onMend: (query: string) => void;
}

/** Shows the query with its fault marked, and for a slip in a field's name, mends it. */
export function QueryFault({ query, fault: { problem, span, detail }, onMend }: QueryFaultProps) {
  const { t } = useTranslation('query');
  const text = span.text.slice(0, 2 * AROUND);
  const [before, after] = [query.slice(0, span.start), query.slice(span.start + span.text.length)];
  const mend = problem === 'unknownField' && detail && (
    <Button size="small" onClick={() => onMend(before + fieldText(detail) + after)}>
      {t('useField', { name: detail })}
    </Button>
  );
  return (
    <Notice
      tone="error"
      title={t(`problem.${problem}`, { text, detail, ...QUERY_LIMITS })}
      actions={mend}
    >
      <code className={styles.faulty} translate="no">
        {before.length > AROUND && '…'}
        {before.slice(-AROUND)}
        <mark>{text}</mark>
        {after.slice(0, AROUND)}
        {after.length > AROUND && '…'}
      </code>
    </Notice>
  );
}
