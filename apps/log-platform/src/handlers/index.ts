import { auditHandlers } from './audit';
import { notOfferedHandlers } from './not-offered';
import { notificationHandlers } from './notifications';
import { sessionHandlers } from './session';
import { settingsHandlers } from './settings';

export const handlers = {
  ...notOfferedHandlers,
  ...sessionHandlers,
  ...settingsHandlers,
  ...notificationHandlers,
  ...auditHandlers,
};
