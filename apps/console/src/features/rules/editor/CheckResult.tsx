import { describeError, traceLine } from '#services/errors/describe-error';
import type { Schemas } from '@parapet/api-contract';
import { hasMergeMarks } from '@parapet/domain/edits/merge-lines';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Notice } from '@parapet/ui/states/Notice';
import { useTranslation } from 'react-i18next';
import styles from './editor.module.css';
import type { useCheck } from './useCheck';

interface CheckResultProps {
  text: string;
  check: ReturnType<typeof useCheck>;
  onShow: (fault: Schemas['RuleFault']) => void;
}

/** What is wrong with a text, and where; or else whether it could fire. */
export function CheckResult({ text, check: { query, current }, onShow }: CheckResultProps) {
  const { t } = useTranslation(['rules', 'common']);
  if (hasMergeMarks(text)) return <Notice tone="warning">{t('check.marks')}</Notice>;
  if (query.error) {
    const retry = (
      <Button size="small" onClick={() => void query.refetch()}>
        {t('common:retry')}
      </Button>
    );
    return (
      <Notice tone="warning" title={t('check.failed')} actions={retry}>
        {describeError(query.error)} {traceLine(query.error)}
      </Notice>
    );
  }
  const { faults = [], needs, silences = [] } = query.data ?? {};
  return (
    <div className={styles.status} aria-live="polite">
      {faults.map((fault, index) => (
        <Notice key={index} tone="error">
          <Button variant="link" onClick={() => onShow(fault)}>
            {t('check.place', fault)}
          </Button>{' '}
          {revealControls(fault.message)}
        </Notice>
      ))}
      {needs && <Notice tone="warning">{t('check.blind', { needs })}</Notice>}
      {silences.length > 0 && (
        <Notice tone="warning">
          {t('check.silences', { titles: silences.map(({ title }) => title).join(', ') })}
        </Notice>
      )}
      {faults.length === 0 && !needs && (
        <Muted>{t(current ? 'check.sound' : 'check.checking')}</Muted>
      )}
    </div>
  );
}
