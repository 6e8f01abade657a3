import { now } from '#services/time/clock';
import { useFormat } from '#services/time/useFormat';
import { utcOffset } from '@parapet/domain/time/zones';
import { Field } from '@parapet/ui/controls/Field';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { useState } from 'react';
import {
  useController,
  type Control,
  type FieldPathByValue,
  type FieldValues,
} from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { useTypedTime } from './useTypedTime';

interface TimeFieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: FieldPathByValue<Values, string>;
  label: string;
  /** An optional time to come, and not one at which something happened. */
  isDeadline?: boolean;
}

/** Shows what was typed, but the form holds it written out: a draft's "yesterday" must not move. */
export function TimeField<Values extends FieldValues>(props: TimeFieldProps<Values>) {
  const { control, name, label, isDeadline } = props;
  const { t } = useTranslation(['cases', 'common']);
  const { dateTime, timeZone } = useFormat();
  const { read, write } = useTypedTime(isDeadline);
  const [typed, setTyped] = useState<{ text: string; value: string }>();

  function validate(text: string) {
    if (!text.trim()) return isDeadline ? undefined : t('common:form.required');
    const result = read(text);
    return 'problem' in result ? t(`time.${result.problem}`, { timeZone }) : undefined;
  }
  const { field, fieldState } = useController({ control, name, rules: { validate } });
  const value: string = field.value;
  const text = typed?.value === value ? typed.text : value;

  function change(next: string) {
    const result = read(next);
    const written = 'time' in result ? write(result.time) : next;
    setTyped({ text: next, value: written });
    field.onChange(written);
  }

  function hint() {
    const result = read(value);
    if ('problem' in result) return t(isDeadline ? 'time.hintAhead' : 'time.hint', { timeZone });
    const { time } = result;
    return [
      t('time.readAs', { time: dateTime(time), timeZone, offset: utcOffset(timeZone, time) }),
      'twice' in read(text) && t('time.twice'),
      !isDeadline && time > now() && t('time.future'),
    ]
      .filter(Boolean)
      .join(' ');
  }

  return (
    <Field label={label} required={!isDeadline} hint={hint()} error={fieldState.error?.message}>
      <TextInput
        {...field}
        data-autofocus={isDeadline ? undefined : true}
        autoComplete="off"
        maxLength={100}
        value={text}
        onChange={({ target }) => change(target.value)}
      />
    </Field>
  );
}
