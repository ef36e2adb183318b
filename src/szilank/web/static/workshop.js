// The workshop: its address holds all that is chosen and typed, and the figures follow it.
"use strict";

const TYPING_MS = 400;

if ($("#showing")) {
  const [showing, change] = ["#showing", "#change"].map($), own = showing.dataset.address;
  const queryOf = (form) => new URLSearchParams(new FormData(form));
  keepSharpening($("#chart"), () => `${own}/chart?${queryOf(showing)}`);
  showing.addEventListener("change", ({ target }) => {
    // The open experiment stays, unless its entry belongs to the kind or the edition that is left.
    const stays = change && (change.elements.option || !["kind", "edition"].includes(target.name));
    const query = new URLSearchParams(Object.fromEntries([...(stays ? queryOf(change) : []), ...queryOf(showing)]));
    Object.assign(showing.appendChild(document.createElement("a")), { href: `${own}?${query}` }).click();
  });

  if (change) {
    const onReply = () => {
      const { changed, measured } = $("#result-state").dataset;
      for (const each of change.querySelectorAll("#keep, [data-saves]")) {
        const needed = each.matches("#keep, [data-saves=house-rule]") ? changed : measured;
        each.ariaDisabled = needed === "yes" ? null : "true";
      }
      history.replaceState(null, "", `?${queryOf(change)}`);
    };
    const again = keepSharpening($("#result"), () => `${own}/result?${queryOf(change)}`, { onReply });
    let timer = 0;
    change.addEventListener("input", ({ target }) => {
      if (target.name === "into") return;
      for (const each of change.querySelectorAll("[data-saves]")) each.ariaDisabled = "true";
      clearTimeout(timer);
      timer = setTimeout(again, TYPING_MS);
    });
    change.addEventListener("submit", (event) => (event.preventDefault(), again()));
    change.addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("input") && (event.preventDefault(), again()));
    change.addEventListener("click", (event) => {
      const { choice, saves } = event.target.dataset;
      if (choice) (change.elements.value.value = choice), again();
      if (saves && event.target.ariaDisabled) event.preventDefault();
      else if (saves) event.target.search = queryOf(change);
      if (event.target.id === "keep") htmx.trigger(change, "keep");
    });
  }
}
