import { baseScenario } from './base';
import { mergePatch } from './merge';
import type { Account, PersonSeed } from './types';

/** The parts of a scenario's account that each person has for themselves. */
export const personalPart = (account: Account) =>
  structuredClone({
    ...seedOf(account),
    companyId: account.companyId,
    companyName: account.companyName,
    showMSPTermsPopup: account.showMSPTermsPopup,
    showUpgradeToFoundationBanner: account.showUpgradeToFoundationBanner,
    prompts: account.prompts,
  });

/** The parts that each company has for itself, a provider's customers included. */
export const companyPart = (account: Account) => ({
  timeZone: account.timeZone,
  advancedFunction: account.advancedFunction,
  aidialog: account.aidialog,
  validASRM: account.validASRM,
  asksForCompanion: account.prompts?.companion,
  asksForCredits: account.prompts?.creditAlert,
});

export type PersonalAccount = ReturnType<typeof personalPart>;
/** What is left, and the same for everyone in a world. */
export type SharedAccount = Omit<
  Account,
  keyof PersonalAccount | keyof ReturnType<typeof companyPart>
>;

/** What it takes for a scenario's account to join another world. */
export function seedOf(account: Account) {
  const { userName, displayName, email, role, userType, rights, language, landingPage } = account;
  return { userName, displayName, email, role, userType, rights, language, landingPage };
}

/** A colleague of `account`. What the seed leaves out is the default analyst's, not that account's. */
export function colleagueAccount(account: Account, seed: PersonSeed) {
  const { userName } = seed;
  const start = { ...seedOf(baseScenario.account), displayName: userName, email: userName };
  return personalPart({ ...account, ...(mergePatch(start, seed) as typeof start) });
}
