import i18next from 'i18next';
import { describeError, traceLine } from '#services/errors/describe-error';
import { toast } from '#services/overlays/toasts';
import { isConflict, isUnanswered } from './retry-keys';

/** The window title begins with what the page is about. */
export const pageName = () => document.title.split(' · ', 1).join('');

/** Tells of a failed write whose page or dialog is gone, until the user dismisses it. */
export function reportUnsaved(page: string, error?: unknown): void {
  const title = i18next.t(isUnanswered(error) ? 'form.leftUnsure' : 'form.leftUnsaved', { page });
  const reason = isConflict(error) ? i18next.t('form.leftConflict') : describeError(error);
  const detail = error ? [reason, traceLine(error)].join(' ') : undefined;
  toast('error', title, detail, { stays: true });
}
