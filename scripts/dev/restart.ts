import { createServer } from 'vite';

/** Starts the module in `folder`, and again whenever a file that it imports from there is saved. */
export async function startRestarting<Module, Running extends { stop(): Promise<void> }>(
  name: string,
  folder: string,
  start: (module: Module) => Promise<Running>,
) {
  const loader = await createServer({
    root: folder,
    configFile: false,
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, hmr: false, ws: false },
    // Node loads core, so that every part shares one copy.
    ssr: { external: true },
  });
  const load = () => loader.ssrLoadModule('/index.ts', { fixStacktrace: true }) as Promise<Module>;
  let running: Running | undefined = await start(await load());

  /** Code that does not load leaves the old code running. */
  async function restart() {
    loader.moduleGraph.invalidateAll();
    const module = await load();
    await running?.stop();
    running = undefined;
    running = await start(module);
    console.log(`Restarted ${name}.`);
  }

  let queue = Promise.resolve();
  loader.watcher.on('change', (file) => {
    if (!loader.moduleGraph.getModulesByFile(file.replaceAll('\\', '/'))) return;
    queue = queue
      .then(restart)
      .catch((error) => console.error(`Could not restart ${name}: ${error.message}`));
  });

  return {
    current: () => running,
    async stop() {
      await loader.close();
      await queue;
      await running?.stop();
    },
  };
}
