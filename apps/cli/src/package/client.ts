export * from '@parapet/api-contract';
