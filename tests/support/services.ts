export { PROGRAMS } from '../../packages/core/src/testing/installed';
export {
  hasPgBouncer,
  hasPostgres,
  startPgBouncer,
  startPostgres,
  unprivilegedUser,
} from '../../packages/core/src/testing/postgres-server';
export { freePort, type TestServer } from '../../packages/core/src/testing/programs';
export { hasRedis, startRedis } from '../../packages/core/src/testing/redis-server';
