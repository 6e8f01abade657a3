import type { Schemas } from '@parapet/api-contract';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import { Badge } from '@parapet/ui/content/Badge';
import { Mono } from '@parapet/ui/content/Mono';
import { Muted } from '@parapet/ui/content/Muted';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { Check, CircleHelp, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './conditions.module.css';

type Condition = Schemas['RuleCondition'];

const MARKS = {
  held: { icon: Check, tone: 'low' },
  failed: { icon: X, tone: 'neutral' },
  unknown: { icon: CircleHelp, tone: 'medium' },
} as const;

export function ResultMark({ result }: { result: Schemas['ConditionResult'] }) {
  const { t } = useTranslation('conditions');
  const { icon: Icon, tone } = MARKS[result];
  return (
    <Badge tone={tone}>
      <Icon size={12} className={styles.icon} aria-hidden />
      {t(`result.${result}`)}
    </Badge>
  );
}

function Test({ condition }: { condition: Condition }) {
  const { t } = useTranslation('conditions');
  const { key = '', values = [], moreValues, found = [], result } = condition;
  const isKeyword = /^(?:\||$)/.test(key);
  const absence = result === 'unknown' ? 'notSupplied' : isKeyword ? 'nowhere' : 'absent';
  return (
    <>
      <Mono>{isKeyword ? t('keywords') + key : revealControls(key)}</Mono>
      {values.map(({ text, held }, index) => (
        <code key={index} className={styles.value} data-held={held}>
          {held && <Check size={11} className={styles.icon} aria-hidden />}
          {revealControls(text) || "''"}
          {held && <VisuallyHidden> ({t('result.held')})</VisuallyHidden>}
        </code>
      ))}
      {moreValues && <Muted small>{t('more', { number: moreValues })}</Muted>}
      <div className={styles.found}>
        {found.length === 0 && t(absence)}
        {found.map(({ name, value, cut }) => (
          <div key={name}>
            {t('found', { name: revealControls(name) })}{' '}
            <Mono>{`${revealControls(value)}${cut ? '…' : ''}`}</Mono>
          </div>
        ))}
      </div>
    </>
  );
}

/** `conditions` begin with one of this list's own; each is followed by its parts. */
export function Conditions({ label, conditions }: { label?: string; conditions: Condition[] }) {
  const { t } = useTranslation('conditions');
  const starts = conditions.flatMap(({ depth }, at) => (depth === conditions[0]?.depth ? at : []));
  return (
    <ul aria-label={label} className={styles.conditions}>
      {starts.map((start, index) => {
        const [own, ...parts] = conditions.slice(start, starts[index + 1]) as [
          Condition,
          ...Condition[],
        ];
        return (
          <li key={start}>
            <div className={styles.line}>
              <ResultMark result={own.result} />
              <div className={styles.text}>
                {own.name && <b>{revealControls(own.name)}</b>}
                {own.kind === 'test' ? (
                  <Test condition={own} />
                ) : (
                  <Muted>{t(`kind.${own.kind}`)}</Muted>
                )}
              </div>
            </div>
            {parts.length > 0 && <Conditions conditions={parts} />}
          </li>
        );
      })}
    </ul>
  );
}
