export * from './client';
export * from './directory';
export * from './queries';
export * from './session';
export * from './socket';
export * from './types';
