// Every page works without this. It adds keys, and updates parts of a page in place.
"use strict";

const POLL_MS = 2000;
let latestSwap = 0;

// Replaces the element `id` with the one at `address`, keeping focus and scroll position.
async function swap(id, address) {
  const ticket = ++latestSwap;
  const response = await fetch(address);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (ticket !== latestSwap) return;
  const fresh = page.getElementById(id);
  if (!fresh) return location.assign(address);
  const focused = document.activeElement.id;
  document.getElementById(id).replaceWith(fresh);
  history.replaceState(null, "", address);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function go(id, address) {
  swap(id, address).catch(() => location.assign(address));
}

function submit(form) {
  const address = new URL(location.pathname, location.href);
  for (const [name, value] of new FormData(form)) {
    if (value) address.searchParams.set(name, value);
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
  // Links to several places in the page share a key, which visits each in turn.
  const targets = [...document.querySelectorAll("[data-key]")].filter((el) => el.dataset.key === key);
  const visited = targets.findIndex((el) => el.hash && el.hash === location.hash);
  const target = targets[(visited + 1) % targets.length];
  if (!target) return;
  event.preventDefault();
  if (target.matches("input, textarea")) target.focus();
  else target.click();
});

// Follows a run in progress, but leaves a list alone while someone is choosing from it.
async function follow() {
  try {
    if (!document.hidden) {
      const { version } = await (await fetch("/progress")).json();
      const live = document.getElementById("live");
      const busy = isTyping() || live.querySelector("tbody a:hover");
      if (String(version) !== live.dataset.version && !busy) await swap("live", location.href);
    }
    setTimeout(follow, POLL_MS);
  } catch {
    document.getElementById("stopped").hidden = false;
  }
}

if (document.getElementById("live")) setTimeout(follow, POLL_MS);
