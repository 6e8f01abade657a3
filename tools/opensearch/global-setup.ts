import { someCluster } from './nodes';

export default async function setUp() {
  const { url, stop } = await someCluster();
  process.env.PARAPET_TEST_STORE = url;
  return stop;
}
