import { links } from '#routes/links';
import { useHasExtension } from '#services/account/account';
import { useMayOpen } from '#services/account/menu';

export function useMayHunt() {
  const mayOpen = useMayOpen();
  return useHasExtension('hunting') && mayOpen(links.hunt());
}
