import { underEmailPolicies } from '../policies/email-policies';
import type { HandlerGroup } from '../types';

export const objectHandlers = {
  getEmail: ({ body, tenant }) => tenant.catalog.describe('email', body.messageId),
  getFile: ({ body, tenant }) => tenant.catalog.describe('file', body.sha1),
  getUrl: ({ body, tenant }) => tenant.catalog.describe('url', body.url),
  getDomain: ({ body, tenant }) => tenant.catalog.describe('domain', body.domain),
  getIp: ({ body, tenant }) => tenant.catalog.describe('ip', body.ip),
  getMobileDevice: ({ body, tenant }) => tenant.catalog.describe('mobile', body.deviceId),
  getUserAccount: ({ query, tenant }) =>
    underEmailPolicies(tenant, tenant.catalog.describe('user', query.userId)),
  getContainer: ({ body, tenant }) => tenant.catalog.describe('container', body.containerId),
  getCloudAsset: ({ query, tenant }) => tenant.catalog.describe('cloud', query.arn),
  getThreatInsight: ({ query, tenant }) =>
    tenant.catalog.describe('threat', `${query.type}:${query.name}`),
} satisfies HandlerGroup;
