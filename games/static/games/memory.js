// What a page keeps over a reload. A browser may refuse storage; the game then goes on without.

function shelf(name) {
  return {
    get(key) {
      try {
        return JSON.parse(window[name].getItem(`dilim/${key}`));
      } catch {
        return null;
      }
    },
    set(key, value) {
      try {
        window[name].setItem(`dilim/${key}`, JSON.stringify(value));
      } catch {
        // Refused or full.
      }
    },
  };
}

export const thisTab = shelf("sessionStorage");
export const thisBrowser = shelf("localStorage");

// Over plain HTTP, browsers withhold crypto.randomUUID.
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
