import type { OperationId, Schemas } from '@parapet/api-contract';
import { contractValue, OBJECT_KINDS, type Inputs } from './inputs';
import type { Row, Samples } from './samples';

interface Recipe {
  /** What is missing when there are no candidates. */
  needs: string;
  candidates: (samples: Samples) => Inputs[];
}

const object = (kind: Schemas['ObjectKind'], inputs: (id: string) => Inputs): Recipe => ({
  needs: `a sample ${kind}`,
  candidates: (samples) => samples.objects(kind).map(inputs),
});

const field = (name: string, inputs: (value: unknown) => Inputs): Recipe => ({
  needs: `a sample ${name}`,
  candidates: (samples) => samples.field(name).map(inputs),
});

/** Inputs whose name says that they take an object's id, in whichever operation. */
export const KIND_OF_INPUT: Record<string, Schemas['ObjectKind']> = {
  messageId: 'email',
  computerId: 'host',
  hostId: 'host',
  sha1: 'file',
  url: 'url',
  domain: 'domain',
  ip: 'ip',
  deviceId: 'mobile',
  containerId: 'container',
  arn: 'cloud',
  userId: 'user',
  processId: 'process',
};

/** Lists whose rows are objects, but do not say of which kind. */
export const KIND_OF_ROW: Partial<Record<OperationId, (row: Row) => string | undefined>> = {
  listEndpoints: () => 'host',
  listMobileDevices: () => 'mobile',
  listAssets: ({ assetType }) =>
    ({ device: 'host', user: 'user', cloudAsset: 'cloud' })[String(assetType)],
};

interface StructuredFilter {
  field: string;
  write: (values: unknown[]) => unknown;
}

/** Filters that take an expression, and how to ask one for the rows with these values. */
export const STRUCTURED_FILTERS: Partial<Record<OperationId, Record<string, StructuredFilter>>> = {
  searchIpsRules: {
    filter: {
      field: 'identifier',
      write: (values) => [{ field: 'identifier', operator: 'in', values }],
    },
  },
};

const host = object('host', (id) => ({ id }));
const preRelease = field('preReleaseKey', (key) => ({ key }));

/** Only for operations whose inputs the contract's names and examples cannot supply. */
export const RECIPES: Partial<Record<OperationId, Recipe>> = {
  search: {
    needs: 'a kind',
    candidates: () => OBJECT_KINDS.map((kind) => ({ kind, limit: 10 })),
  },
  searchIpsRules: { needs: 'a limit', candidates: () => [{ limit: 100 }] },
  resolveAlertSelection: { needs: 'a count', candidates: () => [{ asOf: 0, count: 20_000 }] },
  getHost: host,
  getDeviceProfiles: host,
  getAssetRisk: object('host', (id) => ({ id, type: 8 })),
  queryAssetTags: object('host', (id) => ({ assetIDs: [id] })),
  getUserProfiles: object('user', (id) => ({ id })),
  getSandboxResult: object('file', (searchId) => ({ objectType: 'file', searchId })),
  getArtifactAnalysis: object('file', (sha1) => ({ queryType: 'sha1', sha1 })),
  getExternalReport: object('file', (id) => ({ type: 'file', id })),
  getObjectSummary: object('file', (id) => ({ kind: 'file', id })),
  getObjectEvidence: object('host', (id) => ({ kind: 'host', id })),
  listObjectEvents: object('host', (id) => ({ kind: 'host', id })),
  lookUpIndicators: object('file', (value) => ({ indicators: [{ type: 'sha1', value }] })),
  getObjectGroup: object('group', (payload) => ({ payload })),
  getThreatInsight: object('threat', (id) => {
    const [type, ...name] = id.split(':');
    return { type, name: name.join(':') };
  }),
  getLineageNodes: field('edgeIds', (edgeId) => ({ edge_ids: [edgeId] })),
  getDataLineage: field('edgeIds', (edgeId) => ({ edgeId })),
  getLineageEntries: field('edgeIds', (edgeId) => ({ edgeId })),
  previewException: {
    needs: 'a filter',
    candidates: () => [{ sigma: contractValue({ $ref: '#/components/schemas/SigmaFilters' }) }],
  },
  getPreRelease: preRelease,
  getPreReleaseHtml: preRelease,
  explainRule: {
    needs: 'an event and a rule',
    candidates(samples) {
      const rule = samples.list('/ui/ext/v1/rules').find(({ state }) => state !== 'refused');
      return rule ? samples.field('eventId').map((eventId) => ({ eventId, ruleId: rule.id })) : [];
    },
  },
  getWorkbenchAssetRisk: {
    needs: 'an alert about a host',
    candidates: (samples) =>
      (samples.list('/ui/ext/v1/alerts') as Schemas['AlertSummary'][]).flatMap(
        ({ id, mainObject }) => (mainObject?.kind === 'host' ? { id, uuid: mainObject.id } : []),
      ),
  },
};
