/** Keeps the display on, where the browser allows: over plain HTTP it does not, and the page says so. */
export function stayAwake() {
  // A lock is lost whenever the page is hidden, and refused on a low battery.
  const lock = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", lock);
  lock();
  for (const warning of document.querySelectorAll(".dozing")) warning.hidden = Boolean(navigator.wakeLock);
}
