import type { ObjectKind, Step } from '@parapet/domain/objects/trail';
import { createContext, type ComponentType } from 'react';

/** What the module of one kind's drawer exports. */
export interface DrawerView {
  View: ComponentType<{ step: Step }>;
  /** Fetches what the view shows first. Never an external lookup, which costs quota. */
  prefetch: (step: Step) => void;
}

export type DrawerViews = Record<ObjectKind, Pick<DrawerView, 'View'>>;

/** Fetches a drawer's code and data ahead of the click. The app provides it. */
export const PrefetchDrawer = createContext<(step: Step) => void>(() => undefined);
