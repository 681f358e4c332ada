export { type Answer, type MessageView, textOf } from './control/views';
export { type Sandbox, type SandboxOptions, startSandbox } from './start';
export { BOT_TOKEN } from './world/credentials';
export { ControlError } from './world/errors';
export type { Action, Exchange } from './world/model';
export type { PermissionName } from './world/permissions';
export { DEFAULT_BOT_PERMISSIONS } from './world/seed';
