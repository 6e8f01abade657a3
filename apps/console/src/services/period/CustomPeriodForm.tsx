import { useNow } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import {
  afterStartChanged,
  EMPTY_FIELDS,
  fieldsOfSpan,
  readCustomPeriod,
  type CustomFields,
} from '@parapet/domain/time/custom-period';
import type { Span } from '@parapet/domain/time/period';
import { calendarDay } from '@parapet/domain/time/zones';
import { Button } from '@parapet/ui/controls/Button';
import { DateInput } from '@parapet/ui/controls/DateInput';
import { Field } from '@parapet/ui/controls/Field';
import { Inline } from '@parapet/ui/layout/Inline';
import { Muted } from '@parapet/ui/content/Muted';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { useId, useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './CustomPeriodForm.module.css';

export function CustomPeriodForm({
  initial,
  lastEvent = 0,
  onApply,
}: {
  initial?: Span;
  /** A host with a wrong clock writes logs in the future, and a period must reach them. */
  lastEvent?: number;
  onApply: (span: Span) => void;
}) {
  const { t } = useTranslation('header');
  const titleId = useId();
  const { timeZone } = useFormat();
  const latest = Math.max(useNow(), lastEvent);
  const [typed, setTyped] = useState(initial ? fieldsOfSpan(initial, timeZone) : EMPTY_FIELDS);
  const [tried, setTried] = useState(false);
  // A start that is half typed can be anything, so the end is reset for good only when it is left.
  const [editsStart, setEditsStart] = useState(false);
  const fields = editsStart ? afterStartChanged(typed) : typed;
  const { span, problems } = readCustomPeriod(fields, timeZone, latest);

  function submit(event: FormEvent) {
    event.preventDefault();
    setTried(true);
    if (span) onApply(span);
  }

  function bind(name: keyof CustomFields) {
    const problem = tried ? problems[name] : undefined;
    const isStart = name.startsWith('from');
    const input = {
      value: fields[name],
      onChange({ target }: { target: { value: string } }) {
        setTyped({ ...(isStart ? typed : fields), [name]: target.value });
        setEditsStart(isStart);
      },
      onBlur: () => setTyped(fields),
    };
    return { input, label: t(`period.${name}`), error: problem && t(`period.problem.${problem}`) };
  }

  function dateField(name: 'fromDate' | 'toDate', limit: { min?: string; max?: string }) {
    const { input, ...field } = bind(name);
    return (
      <Field key={name} {...field}>
        <DateInput
          {...input}
          {...limit}
          placeholder={t('period.dateFormat')}
          calendarLabel={t(`period.calendar.${name}`)}
          previousLabel={t('period.calendar.previous')}
          nextLabel={t('period.calendar.next')}
        />
      </Field>
    );
  }

  function timeField(name: 'fromTime' | 'toTime') {
    const { input, ...field } = bind(name);
    return (
      <Field key={name} {...field}>
        <TextInput {...input} placeholder={t('period.timeFormat')} autoComplete="off" />
      </Field>
    );
  }

  const inputs = [
    dateField('fromDate', { max: calendarDay(latest, timeZone) }),
    timeField('fromTime'),
    dateField('toDate', { min: fields.fromDate }),
    timeField('toTime'),
  ];
  return (
    <form noValidate aria-labelledby={titleId} className={styles.custom} onSubmit={submit}>
      <strong id={titleId}>{t('period.custom')}</strong>
      <div className={styles.fields}>{inputs}</div>
      <Inline justify="between">
        <Muted small>{t('period.zone', { timeZone })}</Muted>
        <Button type="submit" variant="primary">
          {t('period.apply')}
        </Button>
      </Inline>
    </form>
  );
}
