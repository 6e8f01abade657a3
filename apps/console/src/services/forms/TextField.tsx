import { Field } from '@parapet/ui/controls/Field';
import { TextInput } from '@parapet/ui/controls/TextInput';
import type { ComponentProps } from 'react';
import {
  useController,
  type Control,
  type FieldPathByValue,
  type FieldValues,
} from 'react-hook-form';
import { useTranslation } from 'react-i18next';

interface TextFieldProps<Values extends FieldValues> extends ComponentProps<typeof TextInput> {
  control: Control<Values>;
  name: FieldPathByValue<Values, string | undefined>;
  label: string;
  hint?: string;
  optional?: boolean;
  /** The message for text that will not do. */
  check?: (text: string) => string | undefined;
}

/** One line of text in a `Form`. Spaces alone do not fill a required field. */
export function TextField<Values extends FieldValues>(props: TextFieldProps<Values>) {
  const { control, name, label, hint, optional, check, ...input } = props;
  const { t } = useTranslation();
  function validate(text = '') {
    if (text.trim()) return check?.(text.trim());
    return optional ? undefined : t('form.required');
  }
  const { field, fieldState } = useController({ control, name, rules: { validate } });
  return (
    <Field label={label} hint={hint} required={!optional} error={fieldState.error?.message}>
      <TextInput
        maxLength={64}
        autoComplete="off"
        {...input}
        {...field}
        value={field.value ?? ''}
      />
    </Field>
  );
}
