import { useFormat } from '#services/time/useFormat';
import type { Schemas } from '@parapet/api-contract';
import { typingAt } from '@parapet/detection/query/completion';
import { fieldText, partTermText, valueText } from '@parapet/detection/query/write';
import { revealControls } from '@parapet/domain/events/reveal-controls';
import type { Completion } from '@parapet/ui/controls/Completer';
import { useTranslation } from 'react-i18next';
import { fieldsLike } from '../fields/fields-like';
import { useTopValues } from '../fields/useTopValues';
import type { Scope } from '../useMatches';

const OFFERED = 8;
const LONGEST_VALUE = 500;

type Fields = Schemas['EventFieldList']['fields'];

interface Draft {
  text: string;
  caret: number;
}

/** Fields, or the values that occur in the period, for what is being typed. */
export function useCompletions(
  { text, caret }: Draft,
  scope: Scope,
  fields: Fields,
  onComplete: (draft: Draft) => void,
): Completion[] {
  const { t } = useTranslation('hunt');
  const { number } = useFormat();
  const typing = typingAt(text, caret);
  const wanted = typing?.kind === 'value' ? typing.field.toLowerCase() : undefined;
  const field = fields.find(({ name }) => name.toLowerCase() === wanted)?.name;
  const like = field && partTermText(field, typing?.typed.replaceAll('*', '') ?? '', 'anywhere');
  const { data } = useTopValues({ ...scope, q: like ?? '' }, field, OFFERED);
  if (!typing) return [];

  const insert = (addition: string) => () => {
    const start = text.slice(0, typing.start) + addition;
    onComplete({ text: start + text.slice(caret), caret: start.length });
  };
  if (typing.kind === 'field') {
    return fieldsLike(fields, typing.typed).map(({ name, common }) => ({
      id: name,
      label: name,
      aside: t(common ? 'fields.common' : 'fields.own'),
      onChoose: insert(`${fieldText(name)}:`),
    }));
  }
  return (data?.items ?? []).flatMap(({ values: [value], count }) =>
    value && value.length <= LONGEST_VALUE && !/[\r\n]/.test(value)
      ? {
          id: value,
          label: revealControls(value),
          aside: number(count),
          onChoose: insert(`${valueText(value)} `),
        }
      : [],
  );
}
