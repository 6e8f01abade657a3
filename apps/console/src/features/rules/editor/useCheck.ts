import { api } from '#services/api/client';
import { useSettled } from '#services/rules/useSettled';
import type { Schemas } from '@parapet/api-contract';
import { keepPreviousData } from '@tanstack/react-query';

const TYPING_PAUSE_MS = 400;

/** Checks a text whenever the typing pauses. `current` is absent while the answer is for an older one. */
export function useCheck({ text, ruleId }: Schemas['RuleDraft']) {
  const settled = useSettled(text, TYPING_PAUSE_MS);
  const query = api.useQuery(
    'post',
    '/ui/ext/v1/rule-check',
    { body: { text: settled, ruleId } },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  const isCurrent = settled === text && !query.isPlaceholderData;
  return { query, current: isCurrent ? query.data : undefined };
}
