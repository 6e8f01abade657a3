import { DateInput } from '@parapet/ui/controls/DateInput';
import { Field } from '@parapet/ui/controls/Field';
import { Select } from '@parapet/ui/controls/Select';
import { useController, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useFormat } from '#services/time/useFormat';
import { EXPIRY_DAYS, type ExceptionValues } from './form-values';

function LastDay({ control }: { control: Control<ExceptionValues> }) {
  const { t } = useTranslation('exceptions');
  const rules = { required: t('expiry.needsDay') };
  const { field, fieldState } = useController({ control, name: 'day', rules });
  return (
    <Field label={t('expiry.lastDay')} error={fieldState.error?.message} required>
      <DateInput
        value={field.value}
        onChange={field.onChange}
        placeholder={t('expiry.dateFormat')}
        calendarLabel={t('expiry.calendar')}
        previousLabel={t('expiry.previous')}
        nextLabel={t('expiry.next')}
      />
    </Field>
  );
}

interface ExpiryProps {
  control: Control<ExceptionValues>;
  /** Of the exception that is being changed. */
  saved?: { expiresAt?: number };
}

export function Expiry({ control, saved }: ExpiryProps) {
  const { t } = useTranslation('exceptions');
  const format = useFormat();
  const { field } = useController({ control, name: 'expiry' });
  const options = [
    { value: 'never', label: t('expiry.never') },
    ...(saved?.expiresAt ? [{ value: 'kept', label: format.dateTime(saved.expiresAt) }] : []),
    ...(saved ? [{ value: 'now', label: t('expiry.now') }] : []),
    ...EXPIRY_DAYS.map((value) => ({ value, label: t('expiry.days', { count: Number(value) }) })),
    { value: 'day', label: t('expiry.day') },
  ];
  return (
    <>
      <Field label={t('expiry.title')} hint={field.value !== 'never' && t('expiry.hint')}>
        <Select {...field} options={options} />
      </Field>
      {field.value === 'day' && <LastDay control={control} />}
    </>
  );
}
