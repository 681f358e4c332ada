import { vitePlugin as remix } from '@remix-run/dev';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import { noticesPlugin } from '../../scripts/notices';

declare module '@remix-run/node' {
  interface Future {
    v3_singleFetch: true;
  }
}

export default defineConfig(({ command }) => ({
  plugins: [
    tailwindcss(),
    noticesPlugin(),
    remix({
      ignoredRouteFiles: ['**/*.test.*'],
      future: {
        v3_fetcherPersist: true,
        v3_lazyRouteDiscovery: false,
        v3_relativeSplatPath: true,
        v3_singleFetch: true,
        v3_throwAbortReason: true,
        unstable_optimizeDeps: true,
      },
    }),
  ],
  // The content security policy allows no data: fonts.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  // No library is installed beside a release, so the server build carries them all.
  ssr: { noExternal: command === 'build' || [/^@bleep\//, '@profanity/filter-engine'] },
}));
