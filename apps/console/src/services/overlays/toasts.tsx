import { Toasts } from '@parapet/ui/states/Toasts';
import i18next from 'i18next';
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { create } from 'zustand';
import { traceLine } from '#services/errors/describe-error';

type Toast = ComponentProps<typeof Toasts>['toasts'][number];

const MOST_SHOWN = 5;
const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

export function toast(tone: Toast['tone'], title: string, detail?: string): void {
  const added = { id: String(++lastId), tone, title, detail };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts, added].slice(-MOST_SHOWN) }));
}

/** The common error message, or a more exact one, with the call's trace id. */
export function toastError(error: unknown, title: string = i18next.t('error.common')): void {
  toast('error', title, traceLine(error));
}

function dismiss(id: Toast['id']): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));
}

export function ToastHost() {
  const { t } = useTranslation();
  const { toasts } = useToasts();
  return <Toasts toasts={toasts} onDismiss={dismiss} dismissLabel={t('dismiss')} />;
}
