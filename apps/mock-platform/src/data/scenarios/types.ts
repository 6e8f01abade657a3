import type { Schemas } from '@parapet/api-contract';
import type { NewNotification } from '../notifications';
import type { ScenarioObject } from '../own-objects';
import type { Preview } from '../previews';
import type { FeedSeed, WebhookSeed } from '../feeds';
import type { SourceSeed } from '../sources';
import type { Rule } from './rule';
import type { SimulationSettings } from './simulation-settings';

type Auth = Schemas['AuthInfo'];

export interface Account
  extends
    Required<Schemas['AdvancedInfo']>,
    Pick<Auth, 'region' | 'rights' | 'featureFlags' | 'brand' | 'prompts' | 'links'>,
    Pick<Auth, 'aidialog' | 'caseLogApp' | 'helpKitApp' | 'allowedOrigins' | 'offers'> {
  userName: string;
  displayName: string;
  email: string;
  role: string;
  companyName: string;
  companyId: string;
  partner?: { id: string; logo?: string } & Schemas['Partner'];
  customers: Schemas['Customer'][];
  /** Absent until the user saves one. */
  language?: Schemas['Language'];
  timeZone: string;
  opensOnLogs?: boolean;
  landingPage?: number;
  advancedFunction: boolean;
  showUpgradeToFoundationBanner: boolean;
  extensions: string[];
}

/** A colleague of the scenario's account. */
export type PersonSeed = Pick<Account, 'userName'> &
  Partial<Pick<Account, 'displayName' | 'email' | 'role' | 'userType' | 'rights'>> &
  Pick<Account, 'language' | 'landingPage'>;

/** A live message without the parts that the world fills in. */
export type LivePush =
  | Omit<Schemas['LiveSignal'], 'serverTime'>
  | Omit<Schemas['LiveAccessRightsUpdated'], 'serverTime'>
  | Omit<Schemas['LiveRelay'], 'serverTime'>
  | { type: 'remote-logout'; token?: string }
  | { type: 'notification'; notification: NewNotification };

/** `drop` cuts the open sockets. `refuse` does too, and turns new ones away until `accept`. */
export type SocketAction = 'drop' | 'refuse' | 'accept';

export interface TimelineStep {
  afterMs: number;
  live?: LivePush;
  rule?: Rule;
  sockets?: SocketAction;
  endSessions?: boolean;
}

/** A scenario with everything that it extends folded in. Worlds share it, so nothing changes it. */
export interface Scenario {
  name: string;
  description: string;
  account: Account;
  people: PersonSeed[];
  timeouts: { idleMs?: number; sessionMs?: number };
  menu: 'default' | 'full' | Schemas['MenuItem'][];
  /** Menu ids to leave out. */
  denyMenu: number[];
  modules: Schemas['HostedModule'][];
  previews: Record<string, Preview>;
  banners: Schemas['Banners'];
  promotion?: { credits: number; days: number };
  notifications: NewNotification[];
  notificationsReadAgoMs: number;
  size: 'empty' | 'default' | 'large';
  objects: ScenarioObject[];
  sources: {
    files: SourceSeed[];
    failure?: string;
    feeds: FeedSeed[];
    webhook?: WebhookSeed;
    liveFailure?: string;
  };
  simulations: SimulationSettings;
  rules: Rule[];
  timeline: TimelineStep[];
  /** What in it does nothing, and why. */
  warnings: string[];
}

type Patch<Value> = Value extends unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Patch<Value[Key]> | null }
    : Value;

/** A scenario as people write it: what differs from the one that it extends. */
export type ScenarioSource = Patch<Omit<Scenario, 'name' | 'warnings'>> & {
  version?: 1;
  extends?: string;
  replay?: string;
};
