import { Field } from '@parapet/ui/controls/Field';
import { TextArea } from '@parapet/ui/controls/TextArea';
import type { ComponentProps, KeyboardEvent } from 'react';
import {
  useController,
  type Control,
  type FieldPathByValue,
  type FieldValues,
} from 'react-hook-form';
import { useTranslation } from 'react-i18next';

interface LongTextFieldProps<Values extends FieldValues> extends ComponentProps<typeof TextArea> {
  control: Control<Values>;
  name: FieldPathByValue<Values, string>;
  label: string;
  hint?: string;
  limit: number;
  optional?: boolean;
}

function saveOnControlEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
  // By its button, which is disabled for as long as the form cannot be saved.
  const controls = [...(event.currentTarget.form?.elements ?? [])];
  controls.find((each): each is HTMLButtonElement => each.matches('[type=submit]'))?.click();
}

/** Several lines in a `Form`. Text past the limit is refused, never cut. Reads `toCase`. */
export function LongTextField<Values extends FieldValues>(props: LongTextFieldProps<Values>) {
  const { control, name, label, hint, limit, optional, ...area } = props;
  const { t } = useTranslation(['toCase', 'common']);
  function validate(text: string) {
    const excess = text.trim().length - limit;
    if (excess > 0) return t('tooLong', { limit, excess });
    return optional || text.trim() ? undefined : t('common:form.required');
  }
  const { field, fieldState, formState } = useController({ control, name, rules: { validate } });
  return (
    <Field label={label} hint={hint} error={fieldState.error?.message}>
      <TextArea
        rows={3}
        readOnly={formState.isSubmitting}
        onKeyDown={saveOnControlEnter}
        {...area}
        {...field}
      />
    </Field>
  );
}
