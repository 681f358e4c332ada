import { useRevalidator } from '@remix-run/react';
import { RefreshCw } from 'lucide-react';
import { type ComponentProps, useEffect, useState } from 'react';
import { Button } from '../../components/ui/button';

/** Spins for a load that the admin asked for, not for those that live updates start. */
export function RefreshButton({ children = 'Refresh', onClick, ...look }: ComponentProps<typeof Button>) {
  const { revalidate, state } = useRevalidator();
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    if (state === 'idle') setAsked(false);
  }, [state]);
  return (
    <Button
      {...look}
      busy={asked && state === 'loading'}
      onClick={(event) => {
        onClick?.(event);
        setAsked(true);
        revalidate();
      }}
    >
      <RefreshCw /> {children}
    </Button>
  );
}
