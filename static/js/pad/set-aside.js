// Half-entered scores, kept through a reload or a long sleep.

import { forget, keep, keysFrom, recall } from "../lib/storage.js";

const PREFIX = "draft:";
const KEPT_FOR = 14 * 24 * 3600 * 1000;

export const setAside = (name, draft) => keep(PREFIX + name, { draft, at: Date.now() });
export const takeUp = (name) => recall(PREFIX + name)?.draft;
export const dropDraft = (name) => forget(PREFIX + name);

for (const key of keysFrom(PREFIX)) if (Date.now() - recall(key).at > KEPT_FOR) forget(key);
