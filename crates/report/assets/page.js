// What every page does with its address: Back and reload return to the place that the reader left,
// and an anchor that the page lacks gets a notice.

/**
 * What a browser forgets of a page, or restores too early.
 * @typedef {object} Place
 * @property {boolean[]} open Of each `details`.
 * @property {[number, number][]} scrolled Left and top, of the page and of each table that scrolls.
 */

(() => {
  "use strict";

  const folds = [...document.querySelectorAll("details")];
  const scrollers = [document.documentElement, ...document.querySelectorAll(".wide")];
  const notice = Object.assign(document.createElement("p"), { className: "notice", role: "alert" });

  /**
   * Places are kept in the tab's storage, because a write to the history can cancel a Back.
   * @returns {string} The name under which this entry of the history keeps its place.
   */
  function visit() {
    if (!history.state?.visit) history.replaceState({ ...history.state, visit: `xmlassay ${Math.random()}` }, "");
    return history.state.visit;
  }

  /** @returns {Storage | undefined} None if the reader forbids it. */
  function storage() {
    try {
      return sessionStorage;
    } catch {
      return undefined;
    }
  }

  function savePlace() {
    /** @type {Place} */
    const place = {
      open: folds.map((it) => it.open),
      scrolled: scrollers.map((it) => [it.scrollLeft, it.scrollTop]),
    };
    storage()?.setItem(visit(), JSON.stringify(place));
  }

  function restorePlace() {
    /** @type {Place | null} */
    const place = JSON.parse(storage()?.getItem(visit()) ?? "null");
    // The report may have been written anew since.
    if (place?.open.length !== folds.length || place.scrolled.length !== scrollers.length) return;
    folds.forEach((it, index) => (it.open = place.open[index]));
    scrollers.forEach((it, index) => it.scrollTo(...place.scrolled[index]));
  }

  function checkAnchor() {
    const anchor = location.hash.slice(1);
    const isForMatrix = anchor.includes("=") && document.getElementById("matrix");
    if (!anchor || isForMatrix || document.getElementById(anchor)) return notice.remove();
    notice.textContent = `This page has no “${anchor.slice(0, 100)}”. The address may be from another report.`;
    document.querySelector("main")?.prepend(notice);
    scrollTo(0, 0);
  }

  function arrive() {
    checkAnchor();
    restorePlace();
  }

  for (const type of ["scroll", "toggle", "click"]) addEventListener(type, savePlace, { capture: true });
  addEventListener("popstate", arrive);
  arrive();
})();
