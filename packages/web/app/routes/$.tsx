import { redirect } from '@remix-run/react';

export const loader = () => redirect('/');
export const action = () => redirect('/', 303);

/** Never shown. Without it this would be a resource route, which links inside the app cannot reach. */
export default function UnknownPath() {
  return null;
}
