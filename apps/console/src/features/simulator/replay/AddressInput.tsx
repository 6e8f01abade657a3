import type { AddressField, AddressProblem } from '@parapet/domain/simulations/addresses';
import { Field } from '@parapet/ui/controls/Field';
import { TextInput } from '@parapet/ui/controls/TextInput';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface AddressInputProps {
  field: AddressField & { label: string };
  value: string;
  problem?: AddressProblem;
  /** Run has been pressed, so problems show even while typing. */
  attempted: boolean;
  onChange: (text: string) => void;
  onEnter: () => void;
}

export function AddressInput({
  field,
  value,
  problem,
  attempted,
  onChange,
  onEnter,
}: AddressInputProps) {
  const { t } = useTranslation('simulator');
  // A half-typed address is not a mistake yet.
  const [typing, setTyping] = useState(false);
  return (
    <Field
      required
      label={field.label}
      hint={field.scope === 'any' ? undefined : t(`form.scope.${field.scope}`)}
      error={problem && (attempted || !typing) ? t(`form.problem.${problem}`) : undefined}
    >
      <TextInput
        mono
        autoComplete="off"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onFocus={() => setTyping(!problem)}
        onBlur={() => setTyping(false)}
        onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && onEnter()}
      />
    </Field>
  );
}
