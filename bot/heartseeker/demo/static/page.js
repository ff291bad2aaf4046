// The server draws everything. This posts the forms, and swaps in the parts that changed.

const find = (selector) => document.querySelector(selector);
const [header, scroller, dialog] = ["header", "main", "dialog"].map(find);
const [messages, suggestions, composer] = ["#messages", "#suggestions", "#composer"].map(find);
const box = composer.elements.line;
const place = new URLSearchParams(location.search); // the seat and channel, which outlast a reload
const drawn = new WeakMap();
let channels = {};
let queue = Promise.resolve();
let waiting = 0;

// One request at a time, so that an old answer never replaces a newer one.
function inTurn(work) {
  document.body.ariaBusy = ++waiting > 0;
  queue = queue
    .then(work)
    .catch(() => (find("#error").textContent = "The demo did not answer. See its terminal."))
    .finally(() => (document.body.ariaBusy = --waiting > 0));
}

async function post(action, body) {
  const response = await fetch(`${action}?${place}`, { method: "POST", body });
  return response.json();
}

async function act(action, body) {
  const { view, error } = await post(action, body);
  find("#error").textContent = error ?? "";
  if (view && show(view)) scroller.scrollTop = 0; // the column is reversed, so 0 is its end
  return !error;
}

function fill(element, html) {
  if (drawn.get(element) !== html) element.innerHTML = html;
  drawn.set(element, html);
}

// Says whether there is a new message.
function show(view) {
  place.set("seat", view.seat);
  place.set("channel", view.channel);
  history.replaceState(null, "", `?${place}`);
  channels = view.channels;
  fill(header, view.header);
  fill(dialog, view.form);
  if (view.form) dialog.showModal();
  else dialog.close();
  for (const old of [...messages.children]) if (!(old.id in view.messages)) old.remove();
  let isNew = false;
  Object.entries(view.messages).forEach(([id, html], index) => {
    let message = document.getElementById(id);
    if (!message) {
      message = Object.assign(document.createElement("div"), { id });
      messages.insertBefore(message, messages.children[index] ?? null);
      isNew = true;
    }
    fill(message, html);
  });
  return isNew;
}

function move(key, value) {
  inTurn(() => {
    place.set(key, value);
    return act("look");
  });
}

function suggest() {
  const line = box.value;
  inTurn(async () => {
    if (line !== box.value) return;
    const answer = line.includes("/") ? await post("suggest", new URLSearchParams({ line })) : {};
    suggestions.replaceChildren(...(answer.suggestions ?? []).map(suggestion));
  });
}

function suggestion({ label, hint, line }) {
  const button = document.createElement("button");
  button.dataset.line = line;
  button.append(Object.assign(document.createElement("span"), { textContent: label }));
  button.append(Object.assign(document.createElement("small"), { textContent: hint }));
  return button;
}

function jump(channel, message) {
  move("channel", channels[channel] ?? place.get("channel"));
  inTurn(() => {
    const target = document.getElementById(`m${message}`);
    target?.scrollIntoView({ block: "start" });
    target?.animate({ background: ["#5865f255", "transparent"] }, 2000);
  });
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const action = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new FormData(form, event.submitter);
  form.closest("details")?.removeAttribute("open");
  if (form === composer) box.value = "";
  inTurn(async () => {
    const done = await act(action, body);
    if (form !== composer) return;
    suggestions.replaceChildren();
    if (!done) box.value ||= body.get("line");
    composer.elements.file.value = find("#attached").textContent = "";
  });
});

document.addEventListener("click", (event) => {
  const { seat, line } = event.target.closest("button")?.dataset ?? {};
  const link = event.target.closest("a")?.href.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)\/(\d+)/);
  event.target.closest(".spoiler")?.classList.add("revealed");
  if (event.target.matches(".picture")) event.target.classList.toggle("enlarged");
  if (!event.target.closest("details")) find("details[open]")?.removeAttribute("open");
  if (seat) move("seat", seat);
  if (line) {
    box.value = line;
    box.focus();
    suggest();
  }
  if (link) {
    event.preventDefault();
    jump(link[1], link[2]);
  }
});

box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    composer.requestSubmit();
  } else if (event.key === "Tab" && suggestions.firstChild) {
    event.preventDefault();
    suggestions.firstChild.click();
  }
});
box.addEventListener("input", suggest);
composer.elements.file.addEventListener("change", ({ target }) => {
  find("#attached").textContent = target.files[0]?.name ?? "";
});
header.addEventListener("change", ({ target }) => move("channel", target.value));
dialog.addEventListener("cancel", () => inTurn(() => act("cancel")));
messages.addEventListener("toggle", ({ target }) => {
  if (target.open) target.lastElementChild.scrollIntoView({ block: "nearest" });
}, true);

// The clock can also be moved from the terminal, or from another tab.
window.addEventListener("focus", () => inTurn(async () => show((await post("look")).view)));
inTurn(() => act("look"));
