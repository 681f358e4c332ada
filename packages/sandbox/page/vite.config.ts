import { defineConfig } from 'vite';
import { noticesPlugin } from '../../../scripts/notices';

export default defineConfig({
  plugins: [noticesPlugin()],
  build: {
    outDir: '../dist',
    emptyOutDir: true,
    rollupOptions: {
      // The icons are marked "use client" for server components, which means nothing here.
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
    },
  },
});
