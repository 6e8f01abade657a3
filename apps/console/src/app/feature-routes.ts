import { accountsRoutes } from '#features/accounts/routes';
import { administrationRoutes } from '#features/administration/routes';
import { casesRoutes } from '#features/cases/routes';
import { dashboardRoutes } from '#features/dashboard/routes';
import { diagnosisRoutes } from '#features/diagnosis/routes';
import { directoryRoutes } from '#features/directory/routes';
import { huntRoutes } from '#features/hunt/routes';
import { infoRoutes } from '#features/info/routes';
import { inventoryRoutes } from '#features/inventory/routes';
import { policiesRoutes } from '#features/policies/routes';
import { remoteSupportRoutes } from '#features/remote-support/routes';
import { rulesRoutes } from '#features/rules/routes';
import { searchRoutes } from '#features/search/routes';
import { sessionRoutes } from '#features/session/routes';
import { settingsRoutes } from '#features/settings/routes';
import { sourcesRoutes } from '#features/sources/routes';
import { workbenchRoutes } from '#features/workbench/routes';
import type { FeatureRoutes } from '#services/navigation/feature-routes';

/** The pages that the console itself draws. */
export const featureRoutes: FeatureRoutes = {
  ...accountsRoutes,
  ...administrationRoutes,
  ...casesRoutes,
  ...dashboardRoutes,
  ...diagnosisRoutes,
  ...directoryRoutes,
  ...huntRoutes,
  ...infoRoutes,
  ...inventoryRoutes,
  ...policiesRoutes,
  ...remoteSupportRoutes,
  ...rulesRoutes,
  ...searchRoutes,
  ...sessionRoutes,
  ...settingsRoutes,
  ...sourcesRoutes,
  ...workbenchRoutes,
};
