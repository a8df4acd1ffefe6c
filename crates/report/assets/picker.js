// Makes a long list of checkboxes quick to use: a search narrows it, and it is one stop for Tab.

(() => {
  "use strict";

  /** @type {Record<string, number>} */
  const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Home: -Infinity, End: Infinity };

  const search = /** @type {HTMLInputElement} */ (document.getElementById("picker-search"));
  const clear = /** @type {HTMLButtonElement} */ (document.getElementById("picker-clear"));
  const none = /** @type {HTMLElement} */ (document.getElementById("picker-none"));
  const list = /** @type {HTMLElement} */ (document.querySelector(".picker .choices"));
  const groups = [...list.querySelectorAll("[role=group]")];
  const boxes = [...list.querySelectorAll("input")];

  const found = () => boxes.filter((it) => !it.parentElement?.hidden);

  /** @param {HTMLInputElement} box */
  const nameOf = (box) => box.nextElementSibling?.textContent?.toLowerCase() ?? "";

  /** @returns {HTMLInputElement | undefined} What Enter picks: "sax" is not "python-sax". */
  function best() {
    const wanted = search.value.trim().toLowerCase();
    if (!wanted) return undefined;
    return found().find((it) => nameOf(it).startsWith(wanted)) ?? found()[0];
  }

  /** @param {HTMLInputElement | undefined} stop */
  function setTabStop(stop) {
    for (const box of boxes) box.tabIndex = box === stop ? 0 : -1;
  }

  function narrow() {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const group of groups) {
      for (const label of group.querySelectorAll("label")) {
        const text = `${group.ariaLabel} ${label.textContent} ${label.title}`.toLowerCase();
        label.hidden = !words.every((word) => text.includes(word));
      }
      group.toggleAttribute("hidden", !group.querySelector("label:not([hidden])"));
    }
    const first = best();
    for (const box of boxes) box.parentElement?.classList.toggle("first", box === first);
    none.hidden = found().length > 0;
    setTabStop(first ?? found()[0]);
  }

  function endSearch() {
    search.value = "";
    narrow();
  }

  search.addEventListener("input", (event) => {
    // To the form, this would be a change of its filters.
    event.stopPropagation();
    narrow();
  });
  search.addEventListener("keydown", (event) => {
    const first = best();
    if (event.key === "ArrowDown") {
      (first ?? found()[0])?.focus();
    } else if (event.key === "Enter" && first) {
      if (!first.checked) first.click();
      endSearch();
    } else {
      return;
    }
    event.preventDefault();
  });
  list.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(STEPS, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const shown = found();
    const next = shown.findIndex((it) => it === event.target) + STEPS[event.key];
    shown[Math.max(0, Math.min(next, shown.length - 1))]?.focus();
  });
  for (const box of boxes) box.addEventListener("focus", () => setTabStop(box));
  clear.addEventListener("click", () => {
    for (const box of boxes) box.checked = false;
    endSearch();
    list.dispatchEvent(new Event("input", { bubbles: true }));
  });

  narrow();
})();
