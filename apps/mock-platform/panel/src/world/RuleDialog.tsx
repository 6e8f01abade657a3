import { Checkbox } from '@parapet/ui/controls/Checkbox';
import { Field } from '@parapet/ui/controls/Field';
import { Grid } from '@parapet/ui/layout/Grid';
import { Select } from '@parapet/ui/controls/Select';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { ListedRule } from '../../../src/control/types';
import { control } from '../control';
import { toast } from '../toasts';
import { FormDialog } from './FormDialog';
import {
  BLANK_FORM,
  canBreakContract,
  canFail,
  EFFECTS,
  sendsAnswer,
  toRule,
  type RuleForm,
} from './rule-form';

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

  const bind = (name: Exclude<keyof RuleForm, 'offContract' | 'first'>) => ({
    value: form[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setForm({ ...form, [name]: target.value }),
  });
  async function add() {
    const rule = await control<ListedRule>('POST', `worlds/${worldId}/rules`, toRule(form));
    if (rule.warnings) toast('warning', `${rule.id} was added with a warning. See its row.`);
  }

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
        <Field label="Or up to, in ms">
          <TextInput type="number" min={0} placeholder="No range" {...bind('longestDelayMs')} />
        </Field>
      </Grid>
      <Grid min={200}>
        <Field label="Times">
          <TextInput type="number" min={1} placeholder="Every call" {...bind('times')} />
        </Field>
        {canFail(form) && (
          <Field label="Failure rate in %">
            <TextInput
              type="number"
              min={0}
              max={100}
              step="any"
              placeholder="100"
              {...bind('failurePercent')}
            />
          </Field>
        )}
      </Grid>
      {sendsAnswer(form) && (
        <Field label="Headers of the answer">
          <TextInput mono placeholder='{"Retry-After": 30}' {...bind('headers')} />
        </Field>
      )}
      <Field
        label="Condition"
        hint="JSON with the path, query, headers or body that a call must hold."
      >
        <TextInput mono placeholder='{"body": {"objectType": "url"}}' {...bind('when')} />
      </Field>
      <Checkbox
        label="Put it ahead of the other rules"
        checked={form.first}
        onChange={({ target }) => setForm({ ...form, first: target.checked })}
      />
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
