// Forms: errors beside their fields, searches, counts, and keeping what was typed.
"use strict";

const $ = (selector) => document.querySelector(selector);

const fold = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();

function keepMatches(list, typed) {
  const words = fold(typed).split(" ");
  for (const item of list.querySelectorAll("[data-find]")) {
    // "longsword" finds "long sword", and "hosszúkard" finds "kard, hosszú".
    const own = item.dataset.find.split(" "), joined = `${own.join("")} ${own.reverse().join("")}`;
    item.hidden = !words.every((word) => joined.includes(word));
  }
}

const filter = (input) => keepMatches($(input.dataset.filter), input.value);

// A quiet check leaves the faults of a refused save alone until something is typed.
function clearFaults(form, quiet) {
  if (quiet && form.querySelector(".fault[role=alert]")) return;
  for (const old of form.querySelectorAll(".fault[role]")) old.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

let isTyping = false; // since the last request, so that its fault must not take the cursor away
document.addEventListener("input", () => (isTyping = true));
document.addEventListener("htmx:beforeRequest", ({ detail }) => detail.requestConfig.verb === "post" && (isTyping = false));

// Returns the faults that have no field in this form. A quiet check moves and opens nothing.
function showFaults(form, faults, quiet) {
  if (quiet && form.querySelector(".fault[role=alert]")) return [];
  clearFaults(form);
  const named = (name) => `[name="${CSS.escape(name)}"]:not([type=hidden]), [data-field="${CSS.escape(name)}"]`;
  const shown = [];
  const homeless = faults.filter(({ fields, text }, n) => {
    const field = fields.map((name) => form.querySelector(named(name))).find(Boolean);
    if (!field) return true;
    if (quiet && field.matches("[aria-expanded=true]")) return false; // its list is still being searched
    const note = Object.assign(document.createElement("small"), { className: "fault", id: `fault-${n}`, textContent: text });
    note.setAttribute("role", quiet ? "status" : "alert");
    (field.closest("label, li, .buttons") ?? field).append(note);
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", note.id);
    if (!quiet) field.closest("details")?.setAttribute("open", "");
    shown.push(field);
  });
  if (shown.length && !quiet && !isTyping) {
    const first = form.querySelector("[aria-invalid]");
    first.scrollIntoView({ block: "center" });
    first.focus();
    first.select?.();
  }
  return homeless;
}

function faultsIn(xhr) {
  if (xhr.getResponseHeader("content-type")?.includes("json")) return JSON.parse(xhr.responseText);
  return [{ fields: xhr.status === 413 ? ["file"] : [], text: xhr.responseText }];
}

const isEdited = (field) =>
  field.type === "search" ? false
  : "defaultChecked" in field && ["checkbox", "radio"].includes(field.type) ? field.checked !== field.defaultChecked
  : field.options ? [...field.options].some((each, n) => each.selected !== each.defaultSelected && (n || !each.selected))
  : field.value !== field.defaultValue;

const holdsTyping = (part) => part.querySelector("[data-redrawn]") || [...part.querySelectorAll("input, select, textarea")].some(isEdited);

// A page with no board is swapped in place, so that its fields keep what they hold, files too.
async function translatePage() {
  const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const all = (root) => [...root.querySelectorAll("main :is(input, select, details)")];
  const old = all(document);
  for (const part of ["header.bar", "main"]) $(part).replaceWith(fresh.querySelector(part));
  document.documentElement.lang = fresh.documentElement.lang;
  all(document).forEach((field, n) => {
    const key = field.matches("details") ? "open" : { file: "files", radio: "checked", checkbox: "checked" }[field.type] ?? "value";
    if (old[n]?.name === field.name) field[key] = old[n][key];
  });
  htmx.process(document.body);
}

document.addEventListener("input", ({ target }) => {
  if (target.dataset.filter) filter(target);
  for (const fault of target.form?.querySelectorAll(".fault[role=alert]") ?? []) fault.setAttribute("role", "status");
});

// A search is no change to the form around it.
document.addEventListener("change", (event) => event.target.type === "search" && event.stopPropagation(), true);

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]"), count = button?.parentElement.querySelector("input");
  if (!count) return;
  count.value = Math.max(0, (parseInt(count.value) || 0) + Number(button.dataset.step));
  count.dispatchEvent(new Event("change", { bubbles: true }));
});

// Enter presses the button of the part that the field is in. In a search or a rest it does nothing.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  const own = event.target.closest("details")?.querySelector("[data-enter]");
  if (own || event.target.matches("[type=search], [data-no-enter]")) event.preventDefault();
  own?.click();
});

document.addEventListener("click", ({ target }) => target.matches("[data-print]") && print());
