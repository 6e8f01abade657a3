import { TextInput } from '@parapet/ui/controls/TextInput';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';

const MAX_LENGTH = { label: 64, value: 128 };

interface TagInputProps {
  part: keyof typeof MAX_LENGTH;
  /** The tag's place in the editor, from 1. */
  number: number;
  value: string;
  suggestions?: string[];
  onChange: (text: string) => void;
}

export function TagInput({ part, number, value, suggestions = [], onChange }: TagInputProps) {
  const { t } = useTranslation('host');
  const listId = useId();
  return (
    <>
      <TextInput
        aria-label={t(`tags.${part}Number`, { number })}
        placeholder={t(`tags.${part}`)}
        maxLength={MAX_LENGTH[part]}
        list={listId}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <datalist id={listId}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </>
  );
}
