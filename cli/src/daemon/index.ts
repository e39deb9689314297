// The entry of `daemon.mjs`.
export { examine } from './doctor.js';
export { installService } from './service.js';
export { startDaemon } from './start-daemon.js';
