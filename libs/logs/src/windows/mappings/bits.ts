import type { Mapping } from '../../mapping/mapper';

export const bits: Mapping = (map) => {
  map.url(map.get('url') ?? map.get('RemoteName'));
  if (map.common['url.full']) map.kind('network', 'transfer');
  map.file(map.get('LocalName'));
  map.process('acting', 'processPath', 'processId');
  map.user('acting', map.get('jobOwner') ? 'jobOwner' : 'User');
};
