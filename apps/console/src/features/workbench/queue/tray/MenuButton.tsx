import { Button } from '@parapet/ui/controls/Button';
import { Menu } from '@parapet/ui/layers/Menu';
import { usePopup } from '@parapet/ui/layers/usePopup';
import { ChevronUp } from 'lucide-react';
import type { ComponentProps } from 'react';

type MenuButtonProps = Pick<ComponentProps<typeof Menu>, 'label' | 'items'> &
  Pick<ComponentProps<typeof Button>, 'variant' | 'busy'>;

export function MenuButton({ label, items, ...button }: MenuButtonProps) {
  const { anchor, close, trigger } = usePopup('menu');
  return (
    <>
      <Button {...trigger} {...button}>
        {label}
        <ChevronUp size={14} aria-hidden />
      </Button>
      {anchor && <Menu anchor={anchor} label={label} items={items} onClose={close} />}
    </>
  );
}
