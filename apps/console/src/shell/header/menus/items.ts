import { useMayOpen } from '#services/account/menu';
import { webUrl } from '#services/links/web-url';
import { useNavigate } from '#services/navigation/navigate';
import type { MenuItem } from '@parapet/ui/layers/Menu';

export interface HeaderMenuProps {
  anchor: HTMLElement;
  onClose: () => void;
}

/** Makes a menu item for one of the console's pages, or nothing if the user may not open it. */
export function useLinkItem() {
  const navigate = useNavigate();
  const mayOpen = useMayOpen();
  return (href: string, item: MenuItem): MenuItem | false =>
    mayOpen(href) && { ...item, href, onSelect: () => void navigate(href) };
}

export function outsideItem(link: string | undefined, item: MenuItem): MenuItem | false {
  const href = webUrl(link);
  return href !== undefined && { ...item, href, external: true };
}

export const offered = (items: (MenuItem | false)[]): MenuItem[] =>
  items.filter((item) => item !== false);
