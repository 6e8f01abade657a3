import { useSubPath } from '#services/navigation/useSubPath';
import { Navigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { AssetPage } from './AssetPage';

/** `/app/sase/device/<host id>` is another address of a host's asset page. */
export function DevicePage() {
  const [section, id] = useSubPath();
  if (section === 'device' && id) return <AssetPage type="device" id={id} />;
  return <Navigate replace to={links.endpointInventory()} />;
}
