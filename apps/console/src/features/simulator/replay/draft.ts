import type { Schemas } from '@parapet/api-contract';
import type { TypedAddresses } from '@parapet/domain/simulations/addresses';
import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import { readDraft, useDraftKey, writeDraft } from '#services/forms/drafts';

export type UseCase = Schemas['AnomalyUseCase' | 'ThreatActorUseCase'];

interface Draft {
  anomaly: Schemas['AnomalyUseCase'];
  threatActor: Schemas['ThreatActorUseCase'];
  deviceId: string;
  clusterId: string;
  addresses: Partial<Record<UseCase, TypedAddresses>>;
  noticeDismissed: boolean;
}

/** What was chosen and typed. It outlives the page and the modal. */
export const useDraft = create<Draft>(() => ({
  anomaly: 'SNB-AD-2',
  threatActor: 'APT28',
  deviceId: '',
  clusterId: '',
  addresses: {},
  noticeDismissed: false,
}));

export const typeAddress = (useCase: UseCase, field: string, text: string) =>
  useDraft.setState(({ addresses }) => ({
    addresses: { ...addresses, [useCase]: { ...addresses[useCase], [field]: text } },
  }));

/** Brings back what this user chose and typed for this customer, and keeps it over a reload. */
export function useKeptDraft(): void {
  const key = useDraftKey('simulator');
  useLayoutEffect(() => {
    const { noticeDismissed } = useDraft.getState();
    useDraft.setState({
      ...useDraft.getInitialState(),
      ...readDraft(key)?.values,
      noticeDismissed,
    });
    return useDraft.subscribe((values) => writeDraft(key, { values: { ...values } }));
  }, [key]);
}
