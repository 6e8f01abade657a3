import { accountHandlers } from './accounts';
import { apiKeyHandlers } from './api-keys';
import { alertHandlers } from './alerts';
import { caseHandlers } from './cases';
import { triageHandlers } from './triage';
import { eventHandlers } from './events';
import { feedHandlers } from './feeds';
import { exceptionHandlers } from './exceptions';
import { huntHandlers } from './hunt';
import { ruleHandlers } from './rules';
import { savedHuntHandlers } from './saved-hunts';
import { overviewHandlers } from './overview';
import { processTreeHandlers } from './process-tree';
import { reportHandlers } from './reports';
import { sourceHandlers } from './sources';
import { auditHandlers } from './audit';
import { notOfferedHandlers } from './not-offered';
import { notificationHandlers } from './notifications';
import { objectHandlers } from './objects';
import { sessionHandlers } from './session';
import { simulationHandlers } from './simulations';
import { intelligenceHandlers } from './intelligence';
import { settingsHandlers } from './settings';

export const handlers = {
  ...notOfferedHandlers,
  ...sessionHandlers,
  ...settingsHandlers,
  ...simulationHandlers,
  ...intelligenceHandlers,
  ...notificationHandlers,
  ...auditHandlers,
  ...accountHandlers,
  ...apiKeyHandlers,
  ...alertHandlers,
  ...caseHandlers,
  ...triageHandlers,
  ...eventHandlers,
  ...exceptionHandlers,
  ...huntHandlers,
  ...ruleHandlers,
  ...savedHuntHandlers,
  ...processTreeHandlers,
  ...reportHandlers,
  ...sourceHandlers,
  ...feedHandlers,
  ...overviewHandlers,
  ...objectHandlers,
};
