import { readFileSync } from 'node:fs';
import type { OperationId } from '@parapet/api-contract';

const { paths } = JSON.parse(readFileSync('libs/api-contract/src/generated/openapi.json', 'utf8'));

export const OPERATION_IDS: OperationId[] = Object.values(paths)
  .flatMap((item) => Object.values(item))
  .flatMap((operation) => operation.operationId ?? []);
