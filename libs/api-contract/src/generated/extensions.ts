// Made by `npm run generate` from openapi/. Do not edit.
export interface ExtensionOperations {
  'access': 'listRoles' | 'listIdentityProviders' | 'listApiKeys';
  'accounts': 'listAccounts' | 'getMfaPolicy' | 'saveMfaPolicy';
  'alerts': 'listAlerts' | 'getAlertHistogram' | 'getAlert' | 'updateAlert' | 'addAlertNote' | 'listAlertOwners';
  'auditLog': 'listAuditLog';
  'cases': 'listCases' | 'createCase' | 'getCase' | 'updateCase' | 'removeCase' | 'saveCaseConclusion' | 'listCaseAlerts' | 'addCaseAlerts' | 'removeCaseAlerts' | 'listCaseTimeline' | 'getCaseGraph' | 'listCaseHistory' | 'addCaseNote' | 'addCaseTask' | 'updateCaseTask' | 'removeCaseTask' | 'addCaseObject' | 'updateCaseObject' | 'removeCaseObject' | 'pinCaseEvent' | 'updateCasePin' | 'removeCasePin' | 'addCaseEntry' | 'updateCaseEntry' | 'removeCaseEntry' | 'listSuggestedIncidents' | 'acceptIncident' | 'getCaseReport' | 'getShiftSummary';
  'company': 'getCompany' | 'saveCompanyContact' | 'listLicences' | 'listCreditUsage';
  'containerSimulation': 'listSimulationClusters' | 'triggerContainerSimulation';
  'dashboard': 'getRiskOverview' | 'listRiskyAssets' | 'getRiskSettings' | 'saveRiskSettings';
  'dataLineage': 'getDataLineage';
  'events': 'listAlertEvents' | 'getEvent' | 'getObjectEvidence' | 'listObjectEvents' | 'searchEventText';
  'feeds': 'getFeeds' | 'updateFeed';
  'hexSample': 'getHexSample';
  'hunting': 'huntEvents' | 'countEvents' | 'listEventFields' | 'exportEvents' | 'listSavedHunts' | 'saveHunt' | 'removeSavedHunt' | 'getProcessLineage' | 'listProcessChildren' | 'listProcessActivity';
  'insights': 'listInsights';
  'inventory': 'listEndpoints' | 'listMobileDevices' | 'listAssets';
  'lookup': 'lookUpIndicators' | 'getLookup';
  'networkGroupEditing': 'saveNetworkGroup';
  'networkGroups': 'listNetworkGroups' | 'addNetworkGroup' | 'removeNetworkGroup';
  'overview': 'getOverview';
  'policies': 'listDataPolicies' | 'getDataPolicy' | 'saveDataPolicy' | 'listEmailPolicies' | 'getEmailPolicy' | 'saveEmailPolicy';
  'pre-release': 'getPreReleaseHtml';
  'products': 'listProducts' | 'listProductInstances' | 'connectProduct';
  'promotion': 'getPromotion';
  'remote-support': 'getRemoteSupport' | 'saveRemoteSupport' | 'listSupportRequests' | 'decideSupportRequest';
  'rules': 'listRules' | 'addRule' | 'getRule' | 'saveRule' | 'removeRule' | 'switchRules' | 'getRuleMatrix' | 'checkRule' | 'tryRule' | 'explainRule' | 'getHuntAsRule';
  'sandbox': 'submitToSandbox';
  'search': 'search' | 'getObjectSummary';
  'sensorSimulation': 'getSensorTestUrl';
  'settings': 'saveLandingPage' | 'saveTimeZone';
  'simulationRuns': 'listSimulationRuns';
  'simulationScripts': 'downloadDemoArchive' | 'reportSimulationRun';
  'sources': 'listSources' | 'uploadSource' | 'removeSource' | 'getCoverage';
  'tagManagement': 'listTagValues' | 'addTagValue' | 'removeTagValue';
  'tags': 'listTags' | 'setAssetTags';
  'team': 'addAccount' | 'removeAccount' | 'setAccountRole' | 'setAccountPassword' | 'signOutAccount' | 'changeOwnPassword' | 'recordExport' | 'createApiKey' | 'revokeApiKey';
  'triage': 'listAlertGroups' | 'listAlertFields' | 'getAlertHistory' | 'resolveAlertSelection' | 'triageAlerts' | 'undoTriage';
}
