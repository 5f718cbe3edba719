/** Keeps the display on, where the browser allows: over plain HTTP it does not. */
export function stayAwake() {
  // A lock is lost whenever the page is hidden, and refused on a low battery.
  const lock = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", lock);
  lock();
}
