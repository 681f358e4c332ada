import { LogOut } from 'lucide-react';
import { Button } from '../../components/ui/button';

/** A whole-page post, so that nothing of the session stays in the page's memory. */
export function SignOut({ label }: { label: string }) {
  return (
    <form method="post" action="/auth/logout" className="flex">
      <Button type="submit" variant="ghost" title={label} className="max-sm:px-2.5">
        <LogOut /> <span className="max-sm:sr-only">{label}</span>
      </Button>
    </form>
  );
}
