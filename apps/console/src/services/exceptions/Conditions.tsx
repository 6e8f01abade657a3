import type { Schemas } from '@parapet/api-contract';
import { Muted } from '@parapet/ui/content/Muted';
import { Button } from '@parapet/ui/controls/Button';
import { Inline } from '@parapet/ui/layout/Inline';
import { Plus } from 'lucide-react';
import { useController, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { ConditionRow } from './ConditionRow';
import styles from './exceptions.module.css';
import { areFilled, emptyCondition, type ExceptionValues } from './form-values';

const MOST_CONDITIONS = 50;

interface ConditionsProps {
  control: Control<ExceptionValues>;
  fields: Schemas['EventField'][];
}

export function Conditions({ control, fields }: ConditionsProps) {
  const { t } = useTranslation('exceptions');
  const { field, fieldState } = useController({
    control,
    name: 'conditions',
    rules: { validate: areFilled },
  });
  const { value: conditions, onChange } = field;
  return (
    <fieldset className={styles.conditions}>
      <legend>{t('conditions.title')}</legend>
      {conditions.map((condition, index) => (
        <ConditionRow
          key={index}
          number={index + 1}
          condition={condition}
          fields={fields}
          showsErrors={fieldState.invalid}
          onChange={(changed) => onChange(conditions.with(index, changed))}
          onRemove={
            conditions.length > 1 ? () => onChange(conditions.toSpliced(index, 1)) : undefined
          }
        />
      ))}
      <Inline gap={12}>
        <Button
          size="small"
          icon={Plus}
          disabled={conditions.length >= MOST_CONDITIONS}
          onClick={() => onChange([...conditions, emptyCondition()])}
        >
          {t('conditions.add')}
        </Button>
        <Muted small>{t('conditions.hint')}</Muted>
      </Inline>
    </fieldset>
  );
}
