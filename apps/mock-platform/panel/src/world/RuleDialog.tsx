import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Field } from '@parapet/ui/controls/Field';
import { Grid } from '@parapet/ui/layout/Grid';
import { Select } from '@parapet/ui/controls/Select';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { control } from '../control';
import { FormDialog } from './FormDialog';
import { BLANK_FORM, canBreakContract, EFFECTS, toRule, type RuleForm } from './rule-form';

interface RuleDialogProps {
  worldId: string;
  operation?: string;
  onClose: () => void;
}

const EFFECT_OPTIONS = Object.entries(EFFECTS).map(([value, label]) => ({ value, label }));

export function RuleDialog({ worldId, operation = '', onClose }: RuleDialogProps) {
  const listId = useId();
  const [form, setForm] = useState({ ...BLANK_FORM, operation });
  const { data: operations = [] } = useQuery({
    queryKey: ['operations'],
    queryFn: async () => (await import('@parapet/api-contract/operations')).operations,
    refetchInterval: false,
  });
  const chosen = operations.find(({ id }) => id === form.operation.trim());

  const bind = (name: Exclude<keyof RuleForm, 'offContract'>) => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setForm({ ...form, [name]: target.value }),
  });
  const add = async () => control('POST', `worlds/${worldId}/rules`, toRule(form));

  return (
    <FormDialog title="Add a rule" submitLabel="Add rule" onSubmit={add} onClose={onClose}>
      <Field
        label="Operation"
        hint={chosen ? `${chosen.method} ${chosen.path}` : 'An operation id, or * for every call.'}
      >
        <TextInput required mono list={listId} autoComplete="off" {...bind('operation')} />
      </Field>
      <datalist id={listId}>
        {operations.map(({ id, summary }) => (
          <option key={id} value={id} label={summary} />
        ))}
      </datalist>
      <Field label="Effect">
        <Select options={EFFECT_OPTIONS} {...bind('effect')} />
      </Field>
      {form.effect === 'status' && (
        <Grid min={200}>
          <Field label="Status">
            <TextInput required type="number" min={200} max={599} {...bind('status')} />
          </Field>
          <Field label="Error number">
            <TextInput type="number" min={0} placeholder="Same as the status" {...bind('code')} />
          </Field>
        </Grid>
      )}
      {(form.effect === 'patch' || form.effect === 'body') && (
        <Field
          label={form.effect === 'patch' ? 'Patch' : 'Body'}
          hint={form.effect === 'patch' ? 'A JSON merge patch: null removes a field.' : 'JSON.'}
        >
          <TextArea required rows={5} mono {...bind('json')} />
        </Field>
      )}
      <Grid min={200}>
        <Field label="Delay in ms">
          <TextInput
            required={form.effect === 'delay'}
            type="number"
            min={0}
            placeholder="None"
            {...bind('delayMs')}
          />
        </Field>
        <Field label="Times">
          <TextInput type="number" min={1} placeholder="Every call" {...bind('times')} />
        </Field>
      </Grid>
      <Field
        label="Condition"
        hint="JSON with the path, query, headers or body that a call must hold."
      >
        <TextInput mono placeholder='{"body": {"objectType": "url"}}' {...bind('when')} />
      </Field>
      {canBreakContract(form) && (
        <Checkbox
          label="Allow an answer that breaks the contract"
          checked={form.offContract}
          onChange={({ target }) => setForm({ ...form, offContract: target.checked })}
        />
      )}
    </FormDialog>
  );
}
