import { useAuth } from '#services/account/account';
import { useOffers } from '#services/account/offers';
import { mayLookUpExternally } from '@parapet/domain/objects/external-lookup';
import { domainForms } from '@parapet/domain/indicators/domain-forms';
import { isRange, stepForIndicator, type Indicator } from '@parapet/domain/indicators/indicator';
import type { Step } from '@parapet/domain/objects/trail';

/** An indicator as it is shown. The ASCII form of a domain gives away a lookalike letter. */
export function bothForms({ type, value }: Indicator): string {
  const forms = type === 'domain' && domainForms(value);
  return forms ? `${forms.unicode} (${forms.ascii})` : value;
}

export const typeOf = (indicator: Indicator) => (isRange(indicator) ? 'range' : indicator.type);

/** Opens an indicator that the company never saw on the one tab that can know more. */
export function useUnseenStep(): (indicator: Indicator) => Step {
  const { region } = useAuth();
  const { externalIntelligence } = useOffers();
  return (indicator) => {
    const step = stepForIndicator(indicator);
    return externalIntelligence && mayLookUpExternally(step.id, region)
      ? { ...step, context: { tab: 'external' } }
      : step;
  };
}
