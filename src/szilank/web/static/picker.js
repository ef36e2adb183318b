// The editor: its searchable lists, its rows, and its two ways of writing a character.
"use strict";

function closePicks() {
  $("#picks")?.remove();
  const input = $("[data-pick][aria-expanded=true]");
  input?.setAttribute("aria-expanded", "false");
  input?.removeAttribute("aria-activedescendant");
}

function markPick(input, item) {
  $("#picked")?.removeAttribute("aria-selected");
  $("#picked")?.removeAttribute("id");
  if (!item) return input.removeAttribute("aria-activedescendant");
  item.id = "picked";
  item.setAttribute("aria-selected", "true");
  input.setAttribute("aria-activedescendant", "picked");
  item.scrollIntoView({ block: "nearest" });
}

function openPicks(input, typed) {
  closePicks();
  const list = Object.assign(document.createElement("ul"), { id: "picks", tabIndex: -1 });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", input.labels[0].firstChild.textContent.trim());
  list.append($(`#picks-${input.dataset.pick}`).content.cloneNode(true));
  keepMatches(list, typed);
  list.dataset.none = $("#editor").dataset.none;
  list.classList.toggle("none", !list.querySelector("li:not([hidden])"));
  input.after(list);
  input.setAttribute("aria-expanded", "true");
  if (!typed) return;
  // The shortest name that matches is the likeliest: "sabre" before "Dzsenn sabre".
  const length = (item) => item.firstChild.textContent.length;
  const shown = [...list.children].filter((item) => !item.hidden).sort((a, b) => length(a) - length(b));
  list.prepend(...shown);
  markPick(input, shown[0]);
}

function pick(input, item) {
  closePicks();
  if (input.dataset.adds) return redraw(`add:${input.dataset.adds}:${item.dataset.value}`);
  input.value = item.dataset.value;
  input.dispatchEvent(new CustomEvent("input", { bubbles: true, detail: "picked" }));
}

// The server draws the form anew with one row more or fewer. All else stays as it was.
async function redraw(change) {
  const old = $("#editor"), top = $("#dialog").scrollTop;
  const open = [...old.querySelectorAll("details[open]")].map((each) => each.id);
  const options = { source: old, target: old, swap: "outerHTML", values: { change } };
  await htmx.ajax("POST", `${old.getAttribute("hx-post")}/redraw`, options).catch(() => {});
  const form = $("#editor");
  if (!form || form === old) return;
  form.dataset.redrawn = "";
  if (change !== "load") for (const each of form.querySelectorAll("details")) each.open = open.includes(each.id);
  $("#dialog").scrollTop = change === "load" ? 0 : top;
  const next = form.querySelector("[autofocus]") ?? $(`#add-${CSS.escape(change.split(":")[1] ?? "")}`) ?? form.elements.name;
  next.focus();
  next.select?.();
  htmx.trigger("#preview", "redrawn");
}

document.addEventListener("input", ({ target, detail }) => {
  if (target.dataset.pick && detail !== "picked") openPicks(target, target.value);
  if (target.name !== "mode") return;
  $("#editor").dataset.mode = target.value;
  for (const section of document.querySelectorAll("[data-open-in]:not([data-open-in=''])")) {
    section.open = section.dataset.openIn.includes(target.value) || (section.id === "section-figures" && holdsTyping(section));
  }
});

document.addEventListener("focusout", ({ target }) => target.dataset.pick && closePicks());

document.addEventListener("mousedown", (event) => event.target.closest("#picks") && event.preventDefault());

document.addEventListener("click", (event) => {
  const { target } = event, item = target.closest("#picks li"), change = target.closest("[data-change]");
  if (item) {
    event.preventDefault(); // or the label around it would open the list again
    pick($("#picks").previousElementSibling, item);
  } else if (change) redraw(change.dataset.change);
  else if (target.dataset.pick) openPicks(target, "");
});

document.addEventListener("keydown", (event) => {
  const input = event.target, step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!input.dataset?.pick) return;
  if (event.key === "Tab" && $("#picked") && !input.dataset.adds) return pick(input, $("#picked"));
  if (step) {
    if (!$("#picks")) openPicks(input, "");
    const shown = [...$("#picks").children].filter((item) => !item.hidden);
    markPick(input, shown[(shown.indexOf($("#picked")) + step + shown.length) % shown.length]);
  } else if (event.key === "Enter" && $("#picked")) pick(input, $("#picked"));
  else if (event.key === "Enter" && $("#picks") && input.value) return event.preventDefault(); // nothing was found
  else if (event.key === "Escape" && $("#picks")) closePicks();
  else if (!(event.key === "Enter" && input.dataset.adds)) return;
  event.preventDefault();
});
