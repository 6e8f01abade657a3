import type { Schemas } from '@parapet/api-contract';

export type Person = Schemas['AlertOwner'];

/** It keeps what the event said, for when its source has been removed. */
export type Pin = Schemas['CasePin'] & { eventId: string; time: number; description: string };

export interface CaseHead {
  id: string;
  name: string;
  description: string;
  status: Schemas['CaseStatus'];
  owner: Person | null;
  author: string;
  createdAt: number;
  updatedAt: number;
  closedAt?: number;
  closedBy?: string;
}

/** What people put into a case. A change makes new items, so a store can tell what to write. */
export interface CaseParts {
  /** Each one's id is the version that it made. */
  conclusions: (Schemas['CaseNote'] & { replaced?: true })[];
  objects: Omit<Schemas['CaseObject'], 'otherCases'>[];
  tasks: Schemas['CaseTask'][];
  notes: Schemas['CaseNote'][];
  pins: Pin[];
  entries: Schemas['CaseEntry'][];
}

export type Part = keyof CaseParts;
export type CaseRecord = CaseHead & CaseParts;

export const noParts = (): CaseParts => ({
  conclusions: [],
  objects: [],
  tasks: [],
  notes: [],
  pins: [],
  entries: [],
});

export const PARTS = Object.keys(noParts()) as Part[];

export const caseIdOf = (number: number) => `CASE-${number}`;
