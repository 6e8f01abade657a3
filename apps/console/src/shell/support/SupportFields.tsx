import { useAuth } from '#services/account/account';
import type { Schemas } from '@parapet/api-contract';
import { Field } from '@parapet/ui/controls/Field';
import { Grid } from '@parapet/ui/layout/Grid';
import { Muted } from '@parapet/ui/content/Muted';
import { RadioGroup } from '@parapet/ui/controls/RadioGroup';
import { Select } from '@parapet/ui/controls/Select';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { useController, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { CASE_TYPES, CONTACT_METHODS, MAX_LENGTH, SEVERITIES, type Problem } from './support-case';

type SupportCase = Schemas['SupportCase'];

export function SupportFields() {
  const { t } = useTranslation('support');
  const { register, control } = useFormContext<SupportCase>();
  const { errors } = useFormState({ control });
  const { length } = useWatch({ control, name: 'memo' }).trim();
  const isPhoneOnly = useAuth().region === 'GOV_US';
  const methods = CONTACT_METHODS.filter((method) => !isPhoneOnly || method === 'Phone');

  function field(name: keyof SupportCase, max?: number) {
    const label = t(`field.${name}`);
    if (errors[name]?.type === 'platform') return { label, error: errors[name].message };
    const problem = errors[name]?.message as Problem | undefined;
    return { label, error: problem && t(`problem.${problem}`, { max }) };
  }
  const bind = (name: keyof SupportCase, max?: number) => ({
    field: field(name, max),
    input: register(name),
  });
  const name = bind('name', MAX_LENGTH.name);
  const email = bind('email', MAX_LENGTH.email);
  const phoneNumber = bind('phoneNumber', MAX_LENGTH.phoneNumber);
  const caseType = {
    field: field('caseType'),
    input: useController({ control, name: 'caseType' }).field,
  };
  const severity = {
    field: field('severity'),
    input: useController({ control, name: 'severity' }).field,
  };
  const memo = bind('memo', MAX_LENGTH.memo);
  const contactMethod = bind('contactMethod');

  return (
    <>
      <Grid min={180}>
        <Field {...name.field}>
          <TextInput required autoComplete="name" {...name.input} />
        </Field>
        <Field {...email.field}>
          <TextInput required inputMode="email" autoComplete="email" {...email.input} />
        </Field>
        <Field {...phoneNumber.field}>
          <TextInput required type="tel" autoComplete="tel" {...phoneNumber.input} />
        </Field>
      </Grid>
      <Grid min={180}>
        <Field {...caseType.field}>
          <Select
            {...caseType.input}
            required
            placeholder={t('choose')}
            options={CASE_TYPES.map((value) => ({ value, label: t(`caseType.${value}`) }))}
          />
        </Field>

        <Field {...severity.field}>
          <Select
            {...severity.input}
            required
            placeholder={t('choose')}
            options={SEVERITIES.map((value) => ({ value, label: t(`severity.${value}`) }))}
          />
        </Field>
      </Grid>
      <Field {...memo.field} hint={t('length', { length, max: MAX_LENGTH.memo })}>
        <TextArea required rows={5} {...memo.input} />
      </Field>

      <RadioGroup
        label={contactMethod.field.label}
        inline
        {...contactMethod.input}
        options={methods.map((method) => ({ value: method, label: t(`method.${method}`) }))}
      />
      {isPhoneOnly && <Muted>{t('phoneOnly')}</Muted>}
    </>
  );
}
