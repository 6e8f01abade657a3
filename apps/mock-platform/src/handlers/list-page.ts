export * from '@parapet/platform-server/list-page';
