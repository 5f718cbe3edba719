/** Fetches the counts after the page is shown: with years of games, they take a while. */
class TrayCounts extends HTMLElement {
  async connectedCallback() {
    try {
      const counts = await (await fetch(this.dataset.address)).json();
      for (const tile of this.querySelectorAll("[data-tray]")) {
        tile.querySelector(".figure").textContent = counts[tile.dataset.tray];
        tile.classList.toggle("some", counts[tile.dataset.tray] > 0);
      }
    } catch {
      // The tiles still lead to their lists.
    }
  }
}

customElements.define("tray-counts", TrayCounts);
