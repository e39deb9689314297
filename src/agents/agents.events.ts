declare module '../platform/events/event.js' {
  interface Payloads {
    'runtime:registered': { provider: string; name: string; status: 'online' | 'offline' };
    'runtime:updated': { visibility?: string | undefined; custom_name?: string | undefined };
    'runtime:offline': { reason: string };
    'agent:created': { name: string; runtime_id: string };
    /** Names only: the values can be secrets. */
    'agent:updated': { fields: string[] };
    'agent:archived': { name: string };
    'agent:restored': { name: string };
  }
}

export {};
