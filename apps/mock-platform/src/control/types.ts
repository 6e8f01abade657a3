// The shapes of the control API, for the panel and for users of the package.
export type { ScenarioInfo } from '../data/scenarios/library';
export type { Rule } from '../data/scenarios/rule';
export type { LivePush, PersonSeed, SocketAction } from '../data/scenarios/types';
export type { JournalEntry, JournalReport } from '../world/journal';
export type { ActiveRule } from '../world/rules';

export interface PersonInfo {
  userName: string;
  displayName: string;
  role: string;
  companyName: string;
}

export interface WorldInfo {
  id: string;
  scenario: string;
  seed: number;
  now: number;
  frozen: boolean;
  sockets: number;
  refusingSockets: boolean;
  /** The browser that asks is in this world. */
  current: boolean;
}
