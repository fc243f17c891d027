// Posting to the site from a script.

const PATIENCE = 8000;

/** Plain http has no `crypto.randomUUID`. */
export function newOp() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

/**
 * The site's own answer as `{ok, status, ...body}`, or null when there was none. Anything else,
 * such as a redirect or a hotel's login page, is no answer.
 */
export async function post(path, fields) {
  // Older phones have no `AbortSignal.timeout`.
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const response = await fetch(path, {
      method: "POST",
      body: new URLSearchParams(fields),
      headers: { Accept: "application/json", "X-CSRFToken": document.getElementById("unsent").dataset.csrf },
      redirect: "error",
      signal: giveUp.signal,
    });
    if (response.headers.has("X-Scoreboard")) return { ...(await response.json()), ok: response.ok, status: response.status };
  } catch {
    // The same as no answer.
  } finally {
    clearTimeout(timer);
  }
  dispatchEvent(new Event("site-silent"));
  return null;
}
