import { ModuleFrame } from '#services/frames/ModuleFrame';
import { VisuallyHidden } from '@parapet/ui/content/VisuallyHidden';

export function ModulePage({ url, title }: { url: string; title: string }) {
  return (
    <>
      <VisuallyHidden>
        <h1>{title}</h1>
      </VisuallyHidden>
      <ModuleFrame url={url} title={title} />
    </>
  );
}
