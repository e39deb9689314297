// The entry of `server.mjs`. The operator's commands are the only part of the CLI that loads the server.
export { Config, openApiDocument, startServer, type Admin } from '../../../src/main.js';
export { startLocalServer, type LocalServer } from './local-server.js';
export { useAdmin } from './use-admin.js';
