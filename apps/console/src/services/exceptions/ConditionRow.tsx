import type { Schemas } from '@parapet/api-contract';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';
import { Completer } from '@parapet/ui/controls/Completer';
import { Field } from '@parapet/ui/controls/Field';
import { IconButton } from '@parapet/ui/controls/IconButton';
import { Select } from '@parapet/ui/controls/Select';
import { TextArea } from '@parapet/ui/controls/TextArea';
import { Minus, Plus, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import styles from './exceptions.module.css';
import type { Condition } from './form-values';

const OPERATORS = ['is', 'matches', 'startsWith', 'endsWith', 'contains', 'inNetwork'] as const;
const COMPARISONS = OPERATORS.flatMap((operator) => [
  { operator, negated: undefined, key: `operator.${operator}` as const },
  { operator, negated: true, key: `negated.${operator}` as const },
]);
const MOST_COMPLETIONS = 8;

interface ConditionRowProps {
  number: number;
  condition: Condition;
  /** Those of the alert's event. Choosing one fills in its value. */
  fields: Schemas['EventField'][];
  showsErrors: boolean;
  onChange: (condition: Condition) => void;
  onRemove?: () => void;
}

export function ConditionRow({ number, condition, fields, onChange, ...row }: ConditionRowProps) {
  const { t } = useTranslation(['exceptions', 'common']);
  const { field, operator, negated, values } = condition;
  const name = field.trim() || t('condition.numbered', { number });
  const change = (changes: Partial<Condition>) => onChange({ ...condition, ...changes });
  const missing = (text: string) => row.showsErrors && !text.trim() && t('common:form.required');
  const hidden = (label: string) => <VisuallyHidden>{label}</VisuallyHidden>;

  const completions = fields
    .filter((each) => each.name !== field && each.name.toLowerCase().includes(field.toLowerCase()))
    .slice(0, MOST_COMPLETIONS)
    .map((each) => ({
      id: each.name,
      label: each.name,
      onChoose: () => change({ field: each.name, values: [each.value] }),
    }));

  return (
    <div role="group" aria-label={name} className={styles.condition}>
      <Field label={hidden(t('condition.field'))} error={missing(field)}>
        <Completer
          mono
          maxLength={256}
          placeholder={t('condition.field')}
          listLabel={t('condition.fields')}
          completions={completions}
          value={field}
          onChange={({ target }) => change({ field: target.value })}
        />
      </Field>
      <Field label={hidden(t('condition.operator'))}>
        <Select
          options={COMPARISONS.map(({ key }) => ({ value: key, label: t(key) }))}
          value={`${negated ? 'negated' : 'operator'}.${operator}`}
          onChange={({ target }) => {
            const chosen = COMPARISONS.find(({ key }) => key === target.value);
            if (chosen) change({ operator: chosen.operator, negated: chosen.negated });
          }}
        />
      </Field>
      <div className={styles.values}>
        {values.map((value, place) => (
          <div key={place} className={styles.value}>
            <Field label={hidden(t('condition.value'))} error={missing(value)}>
              <TextArea
                mono
                rows={1}
                value={value}
                onChange={({ target }) => change({ values: values.with(place, target.value) })}
              />
            </Field>
            <IconButton
              size="small"
              icon={place === 0 ? Plus : Minus}
              label={t(place === 0 ? 'condition.addValue' : 'condition.removeValue', { name })}
              onClick={() =>
                change({ values: place === 0 ? [...values, ''] : values.toSpliced(place, 1) })
              }
            />
          </div>
        ))}
      </div>
      <IconButton
        size="small"
        icon={Trash2}
        label={t('condition.remove', { name })}
        disabled={!row.onRemove}
        onClick={row.onRemove}
      />
    </div>
  );
}
