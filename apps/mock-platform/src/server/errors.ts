export * from '@parapet/platform-server/errors';
