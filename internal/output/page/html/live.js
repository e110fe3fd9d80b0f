// This keeps the page of a watch up to date. It follows page.js in one script, and uses what that defines.

const pause = 2000;
const timeout = 30000;
// The pause grows with the time that an update takes, so that a storm's page takes a small share of the watch.
const pausePerCost = 4;

// served holds each region as it was last sent, since the one on the page has been changed since.
const served = new Map();

// nameOf names an element in a way that outlasts an update.
function nameOf(element) {
  const owner = element.closest("[id]");
  const record = element.closest(".record");
  const place = record ? record.querySelector("cite").textContent + record.querySelector(".text").textContent : "";
  return `${owner?.id} ${element.tagName} ${element.className} ${place}`;
}

// update replaces the regions that have changed, and keeps what the reader has opened, focused and scrolled to.
function update(markup) {
  // Unlike a DOMParser, an element of this document leaves the content of noscript as text.
  const fresh = document.createElement("div");
  fresh.innerHTML = markup;
  document.title = fresh.querySelector("title").textContent;

  const wasOpen = new Map(all("details").map((fold) => [nameOf(fold), fold.open]));
  const scrolled = new Map(all(".evidence").map((box) => [nameOf(box), box.scrollTop]));
  const focused = document.activeElement;
  const focusedName = nameOf(focused);
  const topOf = (element) => element.getBoundingClientRect().top;
  const anchor = scrollY > 0 && all("main [id]:not(.later, .later *)").find((element) => topOf(element) > 0);
  const anchorTop = anchor && topOf(anchor);
  const wasLinked = linked();
  const selection = getSelection();

  for (const region of all(".region, select[id]", fresh)) {
    const old = document.getElementById(region.id);
    const inUse =
      old === focused || (old.id !== "verdict" && !selection.isCollapsed && old.contains(selection.anchorNode));
    const sent = region.outerHTML;
    if (inUse || served.get(region.id) === sent) continue;
    served.set(region.id, sent);
    old.replaceWith(region);
  }
  render();
  for (const fold of all("details")) fold.open = wasOpen.get(nameOf(fold)) ?? fold.open;
  for (const box of all(".evidence")) box.scrollTop = scrolled.get(nameOf(box)) ?? 0;
  if (!focused.isConnected) {
    all("summary, a, button")
      .find((element) => nameOf(element) === focusedName)
      ?.focus({ preventScroll: true });
  }
  const moved = anchor && document.getElementById(anchor.id);
  if (moved) scrollBy(0, topOf(moved) - anchorTop);
  if (!wasLinked && linked()) reveal();
}

async function refresh() {
  const began = performance.now();
  const contact = document.getElementById("contact");
  let cost = 0;
  try {
    const response = await fetch(location.pathname, { signal: AbortSignal.timeout(timeout), cache: "no-store" });
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    update(await response.text());
    contact.hidden = true;
    cost = performance.now() - began;
  } catch (error) {
    contact.textContent = `Tocsin does not answer (${error.message}). This page is out of date, and keeps trying.`;
    contact.hidden = false;
    document.title = "No contact with Tocsin";
  }
  setTimeout(refresh, Math.max(pause, pausePerCost * cost));
}

setTimeout(refresh, pause);
