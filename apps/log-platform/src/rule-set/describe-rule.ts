export { describeRule } from '@parapet/platform-server/rules/describe';
