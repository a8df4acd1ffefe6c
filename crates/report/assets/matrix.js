// The matrix of tests by processors. It has over a hundred thousand cells, so only the rows that
// are asked for become elements.
//
// The address's fragment alone decides the filters, so that a view can be linked and Back finds it.
// It names what it means, and never gives a place in a list, which the next report would change.

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} page
 * @property {string} type
 * @property {string} suite
 * @property {number} collection Its place among the form's collections.
 * @property {string} section
 * @property {string} description
 * @property {string} statuses The first letter of each processor's status: a capital if it costs a point.
 */

(() => {
  "use strict";

  const FIRST_ROWS = 50;
  const MORE_ROWS = 500;
  /** Up to this many columns have room for upright names. */
  const FEW_COLUMNS = 2;
  const MISSED_BY = "missed-by-";
  /** The field of the fragment that holds a plain anchor beside the filters. */
  const ANCHOR = "at";

  /**
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} type
   * @returns {T}
   */
  function find(selector, type) {
    const found = document.querySelector(selector);
    if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
    return found;
  }

  const form = find("#matrix form", HTMLFormElement);
  const table = find("#matrix table", HTMLTableElement);
  const body = find("#matrix tbody", HTMLTableSectionElement);
  const more = find("#matrix-more", HTMLButtonElement);
  const count = find("#matrix-count", HTMLElement);
  const jump = find("#matrix-jump", HTMLElement);
  const picked = find("#matrix-picked", HTMLElement);
  const notice = find("#matrix-notice", HTMLElement);
  const collections = find("#matrix [name=collection]", HTMLSelectElement);
  const controls = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")].filter((it) => it.name);

  const [corner, ...headings] = table.rows[0].cells;
  const about = headings.splice(-1);
  const processors = headings.map((heading, index) => {
    const { key = "", title = "" } = heading.dataset;
    return { key, title, heading, index };
  });

  /** @type {{statuses: Record<string, [string, string]>, rows: Row[]}} */
  const { statuses, rows } = JSON.parse(find("#matrix-data", HTMLScriptElement).text);

  /** A cell to copy for each letter of a row's statuses. */
  const cells = Object.fromEntries(
    Object.entries(statuses).flatMap(([name, [sign, word]]) => [
      [name[0], cell(name, sign, word)],
      [name[0].toUpperCase(), cell(`${name} cost`, `${sign}*`, `${word}, costs a ranking point`)],
    ]),
  );

  const usual = new FormData(form);
  let columns = processors;
  /** @type {Row[]} */
  let matching = [];

  /**
   * @param {string} className
   * @param {string} textContent
   * @param {string} title
   */
  function cell(className, textContent, title) {
    return Object.assign(document.createElement("td"), { className, textContent, title, ariaLabel: title });
  }

  // The table

  /**
   * @param {Row} row
   * @param {typeof processors} judged The processors whose results decide.
   * @param {Record<string, string>} filters
   * @returns {boolean}
   */
  function matches(row, judged, { show, only, type, suite, collection, section, search }) {
    const letters = judged.map((it) => row.statuses[it.index]).join("");
    const isMissed = /[fw]/i.test(letters);
    return (
      // A test that could not be put to a processor costs a point, though it is no miss.
      (only ? /[A-Z]/.test(letters) : show === "all" || isMissed) &&
      (show !== "disagreement" || (isMissed && letters.includes("p"))) &&
      (!type || row.type === type) &&
      (!suite || row.suite === suite) &&
      (!collection || row.collection === collections.selectedIndex - 1) &&
      (!section || row.section === section) &&
      (!search || `${row.id} ${row.description}`.toLowerCase().includes(search.trim().toLowerCase()))
    );
  }

  /**
   * @param {Row} row
   * @returns {HTMLTableRowElement}
   */
  function render({ id, page, statuses, description }) {
    const heading = Object.assign(document.createElement("th"), { scope: "row" });
    heading.append(Object.assign(document.createElement("a"), { href: page, textContent: id }));
    const line = document.createElement("tr");
    line.append(heading, ...columns.map((it) => cells[statuses[it.index]].cloneNode(true)));
    Object.assign(line.insertCell(), { className: "about extra", textContent: description, title: description });
    return line;
  }

  /** @param {number} amount */
  function extend(amount) {
    const shown = body.rows.length;
    body.append(...matching.slice(shown, shown + amount).map(render));
    const rest = matching.length - body.rows.length;
    more.hidden = rest === 0;
    more.textContent = `Show ${Math.min(rest, MORE_ROWS)} more`;
  }

  /** Shows what the form asks for. */
  function filter() {
    const chosen = new FormData(form);
    const filters = /** @type {Record<string, string>} */ (Object.fromEntries(chosen));
    const picks = processors.filter((it) => chosen.getAll("processors").includes(it.key));
    const subject = processors.filter((it) => filters.show === MISSED_BY + it.key);
    columns = [...new Set([...subject, ...(picks.length ? picks : processors)])];
    matching = rows.filter((row) => matches(row, subject.length ? subject : columns, filters));

    const [some, all] = [matching, rows].map((it) => it.length.toLocaleString("en"));
    const isAlone = picks.length === 1 && filters.show === "disagreement";
    count.textContent = isAlone ? "Pick another processor to see where they differ" : `${some} of ${all} tests`;
    jump.textContent = isAlone ? "Pick one more" : `See ${some} of ${all} tests ↓`;
    picked.textContent = picks.map((it) => it.title).join(", ") || `all ${processors.length}`;
    table.classList.toggle("few", columns.length <= FEW_COLUMNS);
    table.rows[0].replaceChildren(corner, ...columns.map((it) => it.heading), ...about);
    body.replaceChildren();
    extend(history.state?.rows ?? FIRST_ROWS);
  }

  // The address

  /** @returns {URLSearchParams} The filters that are not as usual. */
  function filtersOfForm() {
    const chosen = new FormData(form);
    const pairs = [...new Set(chosen.keys())].map((name) => [name, chosen.getAll(name).join(" ")]);
    return new URLSearchParams(pairs.filter(([name, value]) => value !== usual.get(name)));
  }

  /**
   * @param {string} name
   * @param {string} value
   * @returns {boolean} Whether the form has such a control, and it takes that value.
   */
  function choose(name, value) {
    return controls.some((control) => {
      if (control.name !== name) return false;
      if (control instanceof HTMLInputElement && control.type === "checkbox") {
        return control.value === value && (control.checked = true);
      }
      if (control instanceof HTMLSelectElement && ![...control.options].some((it) => it.value === value)) {
        return false;
      }
      control.value = value;
      return true;
    });
  }

  /** @returns {HTMLElement | null} The part of the page that the address is about. */
  function followAddress() {
    const fragment = location.hash.slice(1);
    const hasFilters = fragment.includes("=");
    const wanted = new URLSearchParams(hasFilters ? fragment : "");
    const anchor = hasFilters ? (wanted.get(ANCHOR) ?? "matrix") : fragment;
    const target = document.getElementById(anchor);
    if (target) wanted.delete(ANCHOR);

    for (const control of controls) {
      if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = false;
      else choose(control.name, String(usual.get(control.name)));
    }
    const lacking = [...wanted]
      .flatMap(([name, values]) => (name === "processors" ? values.split(" ") : [values]).map((it) => [name, it]))
      .filter(([name, value]) => value && !choose(name, value))
      .map(([name, value]) => `“${name}=${value}`.slice(0, 100) + "”");
    notice.hidden = lacking.length === 0;
    notice.textContent = `This report has nothing for ${lacking.join(" or ")}, so that part of the address is ignored.`;
    filter();
    return notice.hidden ? target : find("#matrix", HTMLElement);
  }

  /** An entry of the history that the reader returns to has its own place, which page.js restores. */
  function arrive() {
    const target = followAddress();
    if (!history.state?.visit) target?.scrollIntoView();
    return target;
  }

  /**
   * Keeps the filters when a link leads to another part of the page.
   * @param {MouseEvent} event
   */
  function followLink(event) {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const filters = String(filtersOfForm());
    if (link.hash.includes("=")) {
      history.pushState(null, "", link.hash);
    } else {
      const address = filters ? `#${filters}&${ANCHOR}=${link.hash.slice(1)}` : link.hash;
      history.pushState({ rows: history.state?.rows }, "", address);
    }
    event.preventDefault();
    const target = arrive();
    target?.setAttribute("tabindex", "-1");
    target?.focus({ preventScroll: true });
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    history.replaceState({ visit: history.state?.visit }, "", `#${String(filtersOfForm()) || "matrix"}`);
    notice.hidden = true;
    filter();
  });
  more.addEventListener("click", () => {
    const first = body.rows.length;
    extend(MORE_ROWS);
    history.replaceState({ ...history.state, rows: body.rows.length }, "");
    body.rows[first].querySelector("a")?.focus();
  });
  addEventListener("click", followLink);
  addEventListener("popstate", arrive);

  form.hidden = false;
  arrive();
})();
