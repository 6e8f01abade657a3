import { create } from 'zustand';

/** The modules that open beside the page, by their field in the auth response. */
export type ModuleSlot = 'aidialog' | 'caseLogApp' | 'helpKitApp';
type Panel = ModuleSlot | 'language';

export interface HandOffFailure {
  /** 0 for a call that got no answer. */
  code: number;
  reason?: string;
  traceId?: string;
}

interface OverlayState {
  panel?: Panel;
  support?: boolean;
  searchOptIn?: boolean;
  handOffFailure?: HandOffFailure;
}

export const useOverlays = create<OverlayState>(() => ({}));

export const togglePanel = (toggled: Panel): void =>
  useOverlays.setState(({ panel }) => ({ panel: panel === toggled ? undefined : toggled }));

export const closePanel = (): void => useOverlays.setState({ panel: undefined });
