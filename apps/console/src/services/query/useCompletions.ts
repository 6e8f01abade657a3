import type { Schemas } from '@parapet/api-contract';
import { fieldText, partTermText, valueText } from '@parapet/detection/query/write';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import type { Completion } from '@parapet/ui/controls/Completer';
import { useTranslation } from 'react-i18next';
import { fieldsLike } from './fields-like';
import type { Draft } from './useDraft';

export const VALUES_OFFERED = 8;
const LONGEST_VALUE = 500;

type Fields = Schemas['EventFieldList']['fields'];

/** The field whose value is being typed, and a query for the events that have a value like it. */
export function valueBeingTyped({ typing }: Draft, fields: Fields) {
  if (typing?.kind !== 'value') return undefined;
  const field = fields.find(({ name }) => name.toLowerCase() === typing.field.toLowerCase())?.name;
  const typed = typing.typed.replaceAll('*', '');
  return field === undefined
    ? undefined
    : { field, typed, q: partTermText(field, typed, 'anywhere') };
}

/** Fields, or the given values, for what is being typed. `facts` are an alert's own fields. */
export function useCompletions(
  { typing, complete }: Draft,
  fields: Fields,
  values: readonly { value?: string | null; aside?: string }[],
  facts: readonly string[] = [],
): Completion[] {
  const { t } = useTranslation('query');
  if (!typing) return [];
  if (typing.kind === 'field') {
    return fieldsLike(fields, typing.typed).map(({ name, common }) => ({
      id: name,
      label: name,
      aside: facts.includes(name) ? t('fact') : t(common ? 'common' : 'own'),
      onChoose: () => complete(`${fieldText(name)}:`),
    }));
  }
  return values.flatMap(({ value, aside }) =>
    value && value.length <= LONGEST_VALUE && !/[\r\n]/.test(value)
      ? {
          id: value,
          label: revealControls(value),
          aside,
          onChoose: () => complete(`${valueText(value)} `),
        }
      : [],
  );
}
