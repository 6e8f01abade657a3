import { lazyPage, type FeatureRoutes } from '#services/navigation/feature-routes';

export const diagnosisRoutes: FeatureRoutes = {
  '/app/self-diagnosis': lazyPage(
    async () => (await import('./DiagnosisPage')).DiagnosisPage,
    'diagnosis',
  ),
};
