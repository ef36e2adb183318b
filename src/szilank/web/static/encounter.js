// Preparing an encounter: keeps the fields, what is stored and the danger beside them in step.
"use strict";

const LOOK_AGAIN_MS = 2000; // the party may be wounded on another screen

if ($("#danger")) {
  const [danger, form, starting, asFile] = ["#danger", "#prepared", "#starting", "#as-file"].map($);
  let group = null, answered = true, sent = new FormData();
  const query = () => new URLSearchParams([...new FormData(starting), ...(group === null ? [] : [["group", group]])]);
  const markStale = () => danger.classList.toggle("stale", !answered || !!holdsTyping(form));

  function onReply(ok) {
    answered = ok;
    markStale();
    const changedElsewhere = ok && $("#danger-state").value !== $("#form-state").value;
    if (changedElsewhere && !holdsTyping(form) && !form.matches(".htmx-request")) {
      htmx.ajax("GET", `${form.getAttribute("hx-post")}/form`, { source: form, target: form }).catch(() => {});
    }
  }
  const again = keepSharpening(danger, () => `${danger.dataset.address}?${query()}`, { onReply, idleMs: LOOK_AGAIN_MS });

  starting.addEventListener("input", () => ((asFile.search = query()), again()));
  form.addEventListener("input", markStale);
  form.addEventListener("htmx:beforeSend", () => (sent = new FormData(form)));
  form.addEventListener("htmx:afterSettle", () => {
    // A field shows what is stored, unless more has been typed in it meanwhile.
    for (const field of form.querySelectorAll("input[name]:not([type=hidden])")) {
      if (field.type === "checkbox") field.checked = field.checked === sent.has(field.name) ? field.defaultChecked : field.checked;
      else if (field.value === sent.get(field.name) && isEdited(field)) field.value = field.defaultValue;
    }
    htmx.trigger(document.body, "redrawn");
    again();
  });
  danger.addEventListener("change", ({ target }) => ((group = target.value), again()));
  danger.addEventListener("click", ({ target }) => {
    const column = target.closest("[data-count]")?.dataset, field = column && form.elements[`opponents.${column.group}.count`];
    if (!field) return;
    [group, field.value] = [column.group, column.count]; // or the chart would go to the most numerous
    field.dispatchEvent(new Event("change", { bubbles: true }));
  });
}
