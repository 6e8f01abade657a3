import { sourceHandlers } from '../areas/sources/handlers';
import { accessHandlers } from './access';
import { accountHandlers } from './accounts';
import { alertListHandlers } from './alert-list';
import { alertHandlers } from './alerts';
import { assetHandlers } from './assets';
import { companyHandlers } from './company';
import { dashboardHandlers } from './dashboard';
import { dataPolicyHandlers } from './data-policies';
import { emailPolicyHandlers } from './email-policies';
import { eventHandlers } from './events';
import { evidenceHandlers } from './evidence';
import { externalIntelligenceHandlers } from './external-intelligence';
import { hostHandlers } from './hosts';
import { insightHandlers } from './insights';
import { inventoryHandlers } from './inventory';
import { lineageHandlers } from './lineage';
import { lookupHandlers } from './lookup';
import { networkGroupHandlers } from './network-groups';
import { notificationHandlers } from './notifications';
import { objectHandlers } from './objects';
import { productHandlers } from './products';
import { remoteSupportHandlers } from './remote-support';
import { sandboxHandlers } from './sandbox';
import { searchHandlers } from './search';
import { sessionHandlers } from './session';
import { settingsHandlers } from './settings';
import { simulationScriptHandlers } from './simulation-scripts';
import { simulationHandlers } from './simulations';
import { ssoHandlers } from './sso';
import { supportHandlers } from './support';
import { tagValueHandlers } from './tag-values';
import { tagHandlers } from './tags';
import type { Handlers } from './types';

export const handlers: Handlers = {
  ...accessHandlers,
  ...accountHandlers,
  ...alertListHandlers,
  ...alertHandlers,
  ...assetHandlers,
  ...companyHandlers,
  ...dashboardHandlers,
  ...dataPolicyHandlers,
  ...emailPolicyHandlers,
  ...eventHandlers,
  ...evidenceHandlers,
  ...externalIntelligenceHandlers,
  ...hostHandlers,
  ...insightHandlers,
  ...inventoryHandlers,
  ...lineageHandlers,
  ...lookupHandlers,
  ...networkGroupHandlers,
  ...notificationHandlers,
  ...objectHandlers,
  ...productHandlers,
  ...remoteSupportHandlers,
  ...sandboxHandlers,
  ...searchHandlers,
  ...sessionHandlers,
  ...settingsHandlers,
  ...simulationScriptHandlers,
  ...simulationHandlers,
  ...sourceHandlers,
  ...ssoHandlers,
  ...supportHandlers,
  ...tagValueHandlers,
  ...tagHandlers,
};
