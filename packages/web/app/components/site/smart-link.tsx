import { Link } from '@remix-run/react';
import type { AnchorHTMLAttributes } from 'react';

/**
 * An anchor on this page goes through the router, which then restores the scroll position on Back.
 * Anything else is a plain navigation, and another site opens in a new tab.
 */
export function SmartLink({ href, ...props }: AnchorHTMLAttributes<HTMLAnchorElement> & { href: string }) {
  if (href.startsWith('#')) return <Link to={href} {...props} />;
  return <a href={href} {...(!href.startsWith('/') && { target: '_blank', rel: 'noreferrer' })} {...props} />;
}
