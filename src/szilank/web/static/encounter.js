// Preparing an encounter: keeps the fields, what is stored and the danger beside them in step.
"use strict";

const LOOK_AGAIN_MS = 2000; // the party may be wounded on another screen

if ($("#danger")) {
  const [danger, form, starting, asFile] = ["#danger", "#prepared", "#starting", "#as-file"].map($);
  let chart = {}, answered = true, sent = new FormData();
  const query = () => new URLSearchParams([...new FormData(starting), ...Object.entries(chart)]);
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
  form.addEventListener("htmx:configRequest", ({ detail: { formData, triggeringEvent } }) => {
    // A request that has waited its turn would be sent with the button that was pressed last.
    const pressed = triggeringEvent?.submitter;
    for (const name of ["add", "remove"]) formData.delete(name);
    if (pressed?.name) formData.set(pressed.name, pressed.value);
  });
  form.addEventListener("htmx:beforeSend", ({ detail }) => {
    sent = new FormData(form);
    if (detail.requestConfig.verb !== "post") return;
    for (const list of form.querySelectorAll("[data-adding]")) list.value = "";
  });
  form.addEventListener("htmx:afterSettle", () => {
    // A field shows what is stored, unless more has been typed in it meanwhile.
    for (const field of form.querySelectorAll("input[name]:not([type=hidden])")) {
      if (field.type === "checkbox") field.checked = field.checked === sent.getAll(field.name).includes(field.value) ? field.defaultChecked : field.checked;
      else if (field.value === sent.get(field.name) && isEdited(field)) field.value = field.defaultValue;
    }
    htmx.trigger(document.body, "redrawn");
    again();
  });
  const chosen = () => ({ varied: $("#varied").value, group: $("#varied-group").value });
  danger.addEventListener("change", () => ((chart = chosen()), again()));
  danger.addEventListener("click", async ({ target }) => {
    const column = target.closest("[data-field]")?.dataset, field = column && form.elements[column.field];
    if (!field && target.id !== "balance") return;
    chart = chosen(); // or the chart would go to the most numerous
    if (field) {
      field.value = column.value;
      return field.dispatchEvent(new Event("change", { bubbles: true }));
    }
    const values = { ...Object.fromEntries(query()), risk: $("#risk").value };
    danger.classList.add("balancing");
    await htmx.ajax("POST", `${form.getAttribute("hx-post")}/balance`, { source: form, target: form, values }).catch(() => {});
    danger.classList.remove("balancing");
  });

  // A link is followed once what was typed has been saved.
  const isUnsaved = () => form.matches(".htmx-request") || !!holdsTyping(form);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]"), rest = starting.elements.rest;
    if (link === asFile && !/^\s*\d{0,4}\s*$/.test(rest.value)) return event.preventDefault(), rest.focus();
    if (!link || !form.matches(".htmx-request")) return;
    event.preventDefault();
    form.addEventListener("htmx:afterSettle", () => setTimeout(() => link.click()), { once: true });
  });
  addEventListener("beforeunload", (event) => isUnsaved() && !starting.matches(".htmx-request") && !leaving && event.preventDefault());
}
