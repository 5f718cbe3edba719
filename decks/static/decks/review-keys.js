/** A key does what the control with that aria-keyshortcuts does, while the focus is in here. */
class ReviewKeys extends HTMLElement {
  connectedCallback() {
    this.focus({ preventScroll: true });
    this.addEventListener("keydown", (event) => {
      const handled = event.target.matches("textarea") ? this.#inComment(event) : this.#shortcut(event);
      if (handled) event.preventDefault();
    });
    // A second key before the next page has come would decide on the same question again.
    this.addEventListener("submit", () => (this.decided = true));
    addEventListener("pageshow", () => (this.decided = false));
  }

  #inComment({ key, ctrlKey, metaKey }) {
    if (key === "Escape") this.focus({ preventScroll: true });
    return key === "Enter" && (ctrlKey || metaKey) && this.#press("B");
  }

  #shortcut({ key, ctrlKey, metaKey, altKey, repeat }) {
    return !(ctrlKey || metaKey || altKey || repeat) && this.#press(key.toUpperCase());
  }

  #press(key) {
    const control = this.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (!control || this.decided) return false;
    if (control.matches("textarea")) control.focus();
    else control.click();
    return true;
  }
}

customElements.define("review-keys", ReviewKeys);
