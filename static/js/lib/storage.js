// What this phone keeps for itself. Where the browser will not store it, it lasts as long as the page.

const unstored = new Map();

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const recall = (key) => JSON.parse(unstored.get(key) ?? attempt(() => localStorage.getItem(key), null));

export function keep(key, value) {
  unstored.set(key, JSON.stringify(value));
  attempt(() => {
    localStorage.setItem(key, unstored.get(key));
    unstored.delete(key);
  });
}

export function forget(key) {
  unstored.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function keysFrom(prefix) {
  const keys = new Set([...attempt(() => Object.keys(localStorage), []), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

export const onlyOnThisPage = (key) => unstored.has(key);
