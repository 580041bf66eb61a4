// Every page works without this. It adds keys, and updates parts of a page in place.
"use strict";

const POLL_MS = 2000;
const READING_MS = 1000;
let latestSwap = 0;
let swapsUnderWay = 0;
let pointerMovedAt = -Infinity;

// Replaces the element `id` with the one at `address`, keeping focus and scroll position.
// Tells whether it did, which it does not once a later swap has begun.
async function swap(id, address) {
  const ticket = ++latestSwap;
  swapsUnderWay++;
  const text = await fetch(address).then((response) => response.text()).finally(() => swapsUnderWay--);
  if (ticket !== latestSwap) return false;
  const fresh = new DOMParser().parseFromString(text, "text/html").getElementById(id);
  if (!fresh) return location.assign(address);
  const focused = document.activeElement.id;
  document.getElementById(id).replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return true;
}

// Back undoes a filter, but leaves a game at once, however many steps were taken in it.
async function go(id, address) {
  try {
    if (!(await swap(id, address)) || String(address) === location.href) return;
    history[id === "live" ? "pushState" : "replaceState"](null, "", address);
  } catch {
    location.assign(address);
  }
}

function submit(form) {
  const address = new URL(location.pathname, location.href);
  for (const [name, value] of new FormData(form)) {
    if (value) address.searchParams.append(name, value);
  }
  go(form.dataset.swap, address);
}

function isTyping() {
  return document.activeElement.matches("input, textarea, select");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href][data-swap]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.dataset.swap, link.href);
});

document.addEventListener("change", (event) => {
  if (event.target.matches("form[data-swap] select")) submit(event.target.form);
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.swap) return;
  event.preventDefault();
  submit(event.target);
});

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (isTyping()) {
    if (event.key === "Escape") document.activeElement.blur();
    return;
  }
  // A key that is held down steps through a game, but must not confirm episodes unread.
  if (event.repeat && !event.key.startsWith("Arrow")) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // Links to several places share a key, which visits each in turn, from the step in view.
  const targets = [...document.querySelectorAll("[data-key]")].filter((el) => el.dataset.key === key);
  const visited = targets.findIndex((el) => el.hash && el.hash === location.hash);
  const ahead = Math.max(targets.findIndex((el) => !("behind" in el.dataset)), 0);
  const target = targets[visited < 0 ? ahead : (visited + 1) % targets.length];
  if (!target) return;
  event.preventDefault();
  if (target.matches("input, textarea")) target.focus();
  else target.click();
});

// Follows a run in progress. It leaves alone a form in use, and a link that is being aimed at.
async function follow() {
  try {
    if (!document.hidden) {
      const { version } = await (await fetch("/progress")).json();
      document.getElementById("stopped").hidden = true;
      const part = document.getElementById(isTyping() ? "results" : "live");
      const aiming = part.querySelector("tbody a:hover") && performance.now() - pointerMovedAt < POLL_MS;
      if (version !== part.dataset.version && !aiming && !swapsUnderWay) {
        await swap(part.id, location.href);
      }
    }
  } catch {
    document.getElementById("stopped").hidden = false;
  }
  setTimeout(follow, POLL_MS);
}

// A press that follows a review at once was meant for that episode, not for this unread one.
function waitForReading(form) {
  let timer;
  function hold() {
    const buttons = form.querySelectorAll("button");
    for (const button of buttons) button.disabled = true;
    clearTimeout(timer);
    timer = setTimeout(() => buttons.forEach((button) => (button.disabled = false)), READING_MS);
  }
  hold();
  document.addEventListener("keydown", (event) => {
    if (!isTyping() && form.querySelector(`:disabled[data-key="${CSS.escape(event.key)}" i]`)) hold();
  });
}

// A note outlasts leaving its page, until the review that holds it is saved or withdrawn.
function keepNote(form) {
  const note = form.elements.note;
  const key = form.getAttribute("action");
  const isUnsaved = (text) => text?.trim() && text.trim() !== note.defaultValue;
  if (isUnsaved(sessionStorage.getItem(key))) note.value = sessionStorage.getItem(key);
  else sessionStorage.removeItem(key);
  form.querySelector("[value=withdrawn]")?.addEventListener("click", () => sessionStorage.removeItem(key));
  note.addEventListener("input", () => sessionStorage.setItem(key, note.value));
  document.getElementById("skip")?.addEventListener("click", (event) => {
    if (!isUnsaved(note.value)) return;
    event.preventDefault();
    document.getElementById("unsaved").hidden = false;
  });
}

if (document.getElementById("live")) {
  setTimeout(follow, POLL_MS);
  addEventListener("popstate", () => go("live", location.href));
  addEventListener("pointermove", () => (pointerMovedAt = performance.now()));
}

const review = document.getElementById("review");
if (review) keepNote(review);
if (review && "unread" in review.dataset) waitForReading(review);
