// Generated from docs/openapi.json by `npm run generate`. Do not edit.
export const INBOX_GROUPS = ["assignments","status_changes","comments","mentions","updates","agent_activity","system_notifications"] as const;
export const PRIORITIES = ["urgent","high","medium","low","none"] as const;
export const PROJECT_STATUSES = ["planned","in_progress","paused","completed","cancelled"] as const;
export const PROPERTY_TYPES = ["text","number","select","multi_select","date","checkbox","url","actor","multi_actor"] as const;
export const TOKEN_SCOPES = ["read","write","manage","daemon"] as const;
