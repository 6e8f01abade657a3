import { useMayOpen } from '#services/account/menu';
import { Link } from '#services/navigation/navigate';

/** Points to the page where something is set up. A user who may not open that page sees nothing. */
export function LinkToSetting({ to, children }: { to: string; children: string }) {
  if (!useMayOpen()(to)) return null;
  return (
    <p>
      <Link to={to}>{children}</Link>
    </p>
  );
}
