import { PRODUCT_NAME } from '@bleep/core/shared';
import { Shield } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';

/** The logo and name, as a link home. */
export function Brand() {
  const image = useRef<HTMLImageElement>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    // The image can fail before React is there to hear it.
    if (image.current?.complete && !image.current.naturalWidth) setFailed(true);
  }, []);
  return (
    <a href="/" className="inline-flex shrink-0 items-center gap-2.5 text-xl font-extrabold tracking-tight">
      {failed ? (
        <Shield className="size-8 text-accent" />
      ) : (
        <img ref={image} src="/logo.png" alt="" width={32} height={32} onError={() => setFailed(true)} />
      )}
      {PRODUCT_NAME}
    </a>
  );
}
