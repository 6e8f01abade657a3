import { dayjs } from '../time/dayjs';

const SNOOZE_MS = dayjs.duration(7, 'days').asMilliseconds();
const UPGRADE_CUTOFF = dayjs.utc('2025-02-01 08:00').valueOf();
const URGENCY = ['error', 'warning', 'info'] as const;

export type BannerTone = (typeof URGENCY)[number];

/** Most urgent first; banners of one tone keep their order. */
export const byUrgency = <Banner extends { tone: BannerTone }>(banners: readonly Banner[]) =>
  banners.toSorted((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone));

/** Whether something that the user closed still stays away. It returns after 7 days. */
export const isSnoozed = (closedAt: number | undefined, now: number) =>
  closedAt !== undefined && now - closedAt < SNOOZE_MS;

interface EnforcementFacts {
  isFlagOn: boolean;
  mayViewCiso: boolean;
  mayChangeRigenSettings: boolean;
  validASRM: number | undefined;
  closedAt: number | undefined;
}

export const showsEnforcementBanner = (facts: EnforcementFacts, now: number) =>
  facts.isFlagOn &&
  facts.mayViewCiso &&
  facts.mayChangeRigenSettings &&
  facts.validASRM === 0 &&
  !isSnoozed(facts.closedAt, now);

/** Before the cutoff the upgrade is announced; from then on it is overdue. */
export const upgradeWording = (now: number) => (now < UPGRADE_CUTOFF ? 'announced' : 'overdue');
