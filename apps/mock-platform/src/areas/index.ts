import { accountHandlers } from './accounts/handlers';
import { teamHandlers } from './accounts/team';
import { apiKeyHandlers } from './administration/api-keys';
import { accessHandlers } from './administration/access';
import { companyHandlers } from './administration/company';
import { licenceHandlers } from './administration/licences';
import { productHandlers } from './administration/products';
import { triageHandlers } from './alerts/bulk';
import { alertGroupHandlers } from './alerts/groups';
import { alertListHandlers } from './alerts/list';
import { alertHandlers } from './alerts/triage';
import { externalIntelligenceHandlers } from './analysis/external-intelligence';
import { sandboxHandlers } from './analysis/sandbox';
import { assetHandlers } from './assets/profiles';
import { tagHandlers } from './assets/tags';
import { caseHandlers } from './cases/handlers';
import { dashboardHandlers } from './dashboard/handlers';
import { eventHandlers } from './events/handlers';
import { exceptionHandlers } from './exceptions/handlers';
import { huntHandlers } from './hunt/handlers';
import { savedHuntHandlers } from './hunt/saved';
import { processTreeHandlers } from './process-tree/handlers';
import { evidenceHandlers } from './evidence/handlers';
import { hostHandlers } from './hosts/handlers';
import { insightHandlers } from './inventory/insights';
import { inventoryHandlers } from './inventory/lists';
import { networkGroupHandlers } from './inventory/network-groups';
import { tagValueHandlers } from './inventory/tag-values';
import { lineageHandlers } from './lineage/handlers';
import { lookupHandlers } from './lookup/handlers';
import { bannerHandlers } from './notifications/banners';
import { notificationHandlers } from './notifications/handlers';
import { objectHandlers } from './objects/handlers';
import { dataPolicyHandlers } from './policies/data-policies';
import { emailPolicyHandlers } from './policies/email-policies';
import { remoteSupportHandlers } from './remote-support/handlers';
import { reportHandlers } from './reports/handlers';
import { ruleHandlers } from './rules/handlers';
import { searchHandlers } from './search/handlers';
import { sessionHandlers } from './session/handlers';
import { settingsHandlers } from './settings/handlers';
import { previewHandlers } from './settings/previews';
import { markerSimulationHandlers } from './simulations/marker';
import { simulationScriptHandlers } from './simulations/scripts';
import { simulationHandlers } from './simulations/triggers';
import { feedHandlers } from './sources/feeds';
import { sourceHandlers } from './sources/handlers';
import { ssoHandlers } from './sso/handlers';
import { supportHandlers } from './support/handlers';
import type { Handlers } from './types';

export const handlers: Handlers = {
  ...accessHandlers,
  ...accountHandlers,
  ...teamHandlers,
  ...apiKeyHandlers,
  ...alertHandlers,
  ...alertListHandlers,
  ...alertGroupHandlers,
  ...triageHandlers,
  ...assetHandlers,
  ...bannerHandlers,
  ...caseHandlers,
  ...companyHandlers,
  ...dashboardHandlers,
  ...dataPolicyHandlers,
  ...emailPolicyHandlers,
  ...eventHandlers,
  ...exceptionHandlers,
  ...huntHandlers,
  ...savedHuntHandlers,
  ...processTreeHandlers,
  ...evidenceHandlers,
  ...externalIntelligenceHandlers,
  ...hostHandlers,
  ...insightHandlers,
  ...inventoryHandlers,
  ...licenceHandlers,
  ...lineageHandlers,
  ...lookupHandlers,
  ...networkGroupHandlers,
  ...notificationHandlers,
  ...objectHandlers,
  ...previewHandlers,
  ...productHandlers,
  ...remoteSupportHandlers,
  ...ruleHandlers,
  ...sandboxHandlers,
  ...reportHandlers,
  ...searchHandlers,
  ...sessionHandlers,
  ...settingsHandlers,
  ...simulationHandlers,
  ...simulationScriptHandlers,
  ...markerSimulationHandlers,
  ...sourceHandlers,
  ...feedHandlers,
  ...ssoHandlers,
  ...supportHandlers,
  ...tagHandlers,
  ...tagValueHandlers,
};
