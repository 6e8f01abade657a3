// The shapes of the control API, for the panel and for users of the package.
import type { ActiveRule } from '../world/rules';

export type { ScenarioObject } from '../data/own-objects';
export type { ScenarioInfo } from '../data/scenarios/library';
export type { Rule } from '../data/scenarios/rule';
export type {
  LivePush,
  PersonSeed,
  ScenarioSource,
  SocketAction,
  TimelineStep,
} from '../data/scenarios/types';
export type { JournalEntry, JournalReport } from '../world/journal';
export type { ActiveRule };

export interface ListedRule extends ActiveRule {
  /** Why it does nothing. */
  warnings?: string[];
}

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
  strict: boolean;
  /** What in its scenario does nothing. */
  warnings?: string[];
  sockets: number;
  refusingSockets: boolean;
  /** The browser that asks is in this world. */
  current: boolean;
}
