import { Toasts } from '@parapet/ui/states/Toasts';
import type { ComponentProps } from 'react';
import { create } from 'zustand';

type Toast = ComponentProps<typeof Toasts<number>>['toasts'][number];

const MOST_SHOWN = 3;
const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

export function toast(tone: Toast['tone'], title: string) {
  const added = { id: ++lastId, tone, title };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts, added].slice(-MOST_SHOWN) }));
}

const dismiss = (id: number) =>
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));

export function ToastHost() {
  return <Toasts toasts={useToasts().toasts} onDismiss={dismiss} dismissLabel="Dismiss" />;
}
