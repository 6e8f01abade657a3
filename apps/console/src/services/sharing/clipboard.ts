import copy from 'copy-to-clipboard';
import i18next from 'i18next';
import { toast } from '#services/overlays/toasts';

export async function copyText(text: string): Promise<void> {
  if (await copy(text)) toast('success', i18next.t('copied'));
  else toast('error', i18next.t('error.clipboard'));
}
