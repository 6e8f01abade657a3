import { useEffect, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { useDraftKey } from './drafts';
import { Edit, type EditNews, type Saved } from './edit';

export function useEdit<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  saved: Saved<Values> | undefined,
  draft: string | undefined,
) {
  const [news, setNews] = useState<EditNews>();
  const [edit] = useState(() => new Edit(form, setNews));
  const key = useDraftKey(draft ?? '');
  useEffect(() => (draft ? edit.keepDraft(key) : undefined), [edit, draft, key]);
  useEffect(() => edit.follow(saved), [edit, saved]);
  return { edit, news };
}
