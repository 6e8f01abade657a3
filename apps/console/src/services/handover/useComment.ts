import { useState } from 'react';
import { readDraft, useDraftKey, writeDraft } from '#services/forms/drafts';
import type { Handover } from './handover';

/** Closing the dialog to check one more thing must not cost the comment, nor carry it elsewhere. */
export function useComment({ name, subject = '' }: Handover) {
  const key = useDraftKey(`handover ${name} ${subject}`);
  const [comment, setComment] = useState(() => {
    const kept = readDraft(key)?.values.comment;
    return typeof kept === 'string' ? kept : '';
  });

  function change(text: string) {
    setComment(text);
    writeDraft(key, text ? { values: { comment: text } } : undefined);
  }
  return [comment, change] as const;
}
