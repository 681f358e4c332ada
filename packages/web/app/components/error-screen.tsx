import { isRouteErrorResponse, useRouteError } from '@remix-run/react';
import { LogoMark } from './logo';
import { Button, buttonClass } from './ui/button';

function messageOf(error: unknown): string {
  if (isRouteErrorResponse(error)) {
    const detail: unknown = error.data?.error ?? error.data;
    return typeof detail === 'string' && detail ? detail : `${error.status} ${error.statusText}`;
  }
  return error instanceof Error ? error.message : 'Something went wrong.';
}

export function ErrorScreen() {
  const error = useRouteError();
  return (
    <main className="mx-auto flex min-h-dvh max-w-lg flex-col items-center justify-center gap-4 p-6 text-center">
      <LogoMark className="size-12" />
      <h1 className="text-2xl font-bold tracking-tight">Unexpected Application Error!</h1>
      <p className="text-muted wrap-anywhere">{messageOf(error)}</p>
      <div className="mt-2 flex gap-2">
        <Button variant="primary" onClick={() => location.reload()}>
          Try Again
        </Button>
        <a href="/" className={buttonClass()}>
          Home
        </a>
      </div>
    </main>
  );
}
