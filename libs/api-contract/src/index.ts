export { ApiError, type ApiErrorDetails, type ApiFailure } from './api-error';
export { createClient, REQUEST_TIMEOUT_MS, type ClientOptions, type ParapetClient } from './client';
export type { ExtensionOperations } from './generated/extensions';
export type { components, operations, paths } from './generated/schema';
export type { StrictClient } from './strict-client';
export type * from './types';
