import { Navigate } from '#services/navigation/navigate';
import { links } from '#routes/links';
import { useLocation, useParams } from 'react-router';
import { AssetPage } from './AssetPage';

/** `/app/sase/device/<host id>` is another address of a host's asset page. */
export function DevicePage() {
  const { hostId } = useParams();
  const { search, hash } = useLocation();
  if (hostId) return <AssetPage type="device" id={hostId} />;
  return <Navigate replace to={links.endpointInventory() + search + hash} />;
}
