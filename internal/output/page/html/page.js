// This filters the page, keeps the reader's choices in the address, and shows the later items of a list on request.

const filterNames = ["q", "host", "product", "severity"];
// moreItems is how many items a press of "more" adds, and how many of each list are printed at least.
const moreItems = 100;

const form = document.getElementById("filters");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

// lengths holds, by a list's ID, how many items the reader has asked for.
const lengths = new Map();
const searchable = new WeakMap();
let printing = false;

function chosen() {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(filterNames.map((name) => [name, query.get(name) ?? ""]));
}

function choose(choices) {
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
  const address = new URL(location.href);
  address.search = query;
  address.hash = "";
  history.replaceState(null, "", address);
  render();
}

const linked = () => document.getElementById(location.hash.slice(1));

// fill turns the markup that an element has kept for later into content. The server has escaped all log text in it.
function fill(element) {
  const later = element?.querySelector(":scope > noscript");
  if (later) element.innerHTML = later.textContent;
}

// textOf returns the words of an element in lower case, without building its later content. It leaves out the
// lines around the evidence, which are about other things.
function textOf(element) {
  if (!searchable.has(element)) {
    const entities = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&#34;": '"', "&#39;": "'", "&#43;": "+" };
    const markup = element.innerHTML.replace(/<(button|pre class="around")[^<]*|<[^>]*>/g, "");
    searchable.set(element, markup.replace(/&[#\w]+;/g, (entity) => entities[entity] ?? entity).toLowerCase());
  }
  return searchable.get(element);
}

const hostsOf = (item) => item.dataset.hosts.split("\n").filter(Boolean);

// fits tests all but the search. A thing with no host or product is about all of them, as is a fleet-wide alert.
function fits({ hosts, fleet, product, severity }, want) {
  return (
    (!want.host || !hosts || fleet || hosts.split("\n").includes(want.host)) &&
    (!want.product || !product || product === want.product) &&
    (!want.severity || !severity || severity === want.severity)
  );
}

// matching returns the set of the items that the filters let through.
function matching(want) {
  const words = want.q.toLowerCase().split(/\s+/).filter(Boolean);
  const says = (element) => words.every((word) => textOf(element).includes(word));
  const isSought = (item, parts) => item.id.endsWith(`-${want.q.trim()}`) || parts.some(says);
  const found = new Set(all(".alert, .pattern").filter((item) => fits(item.dataset, want) && isSought(item, [item])));
  for (const incident of all(".incident")) {
    const alerts = all(".alert", incident);
    if (want.host && ![incident, ...alerts].some((item) => hostsOf(item).includes(want.host))) {
      for (const alert of alerts) found.delete(alert);
      continue;
    }
    // An incident's own hosts are its culprits. They often raise no alert, so it can match by itself.
    const byItself = !want.product && fits(incident.dataset, want);
    const story = all(":scope > details > :is(summary, .story)", incident);
    if (alerts.some((alert) => found.has(alert)) || (byItself && isSought(incident, story))) found.add(incident);
  }
  const alerted = new Set([...found].filter((item) => item.matches(".alert")).flatMap(hostsOf));
  const narrowed = want.q || want.product || want.severity;
  for (const lane of all(".item.lane")) {
    const host = lane.dataset.hosts;
    if ((!want.host || host === want.host) && (!narrowed || alerted.has(host))) found.add(lane);
  }
  return found;
}

// layOut shows the first of a list's matching items, and the linked one. A button counts the rest.
function layOut(list, found, target) {
  const length = Math.max(lengths.get(list.id) ?? Number(list.dataset.length), printing ? moreItems : 0);
  let shown = 0;
  let left = 0;
  for (const item of all(":scope > .item", list)) {
    const show = found.has(item) && (shown < length || item.contains(target));
    item.classList.toggle("later", !show);
    if (show) {
      shown++;
      fill(item);
      fill(item.querySelector(".story"));
      for (const inner of all(".list", item)) layOut(inner, found, target);
    } else if (found.has(item)) {
      left++;
    }
  }
  let more = list.querySelector(":scope > .more");
  if (!more) {
    more = Object.assign(document.createElement("button"), { type: "button", className: "more" });
    list.append(more);
  }
  more.hidden = left === 0;
  more.textContent = `${left.toLocaleString("en")} more${list.matches(".like") ? " like it" : ""}`;
  list.hidden = shown === 0;
}

function describe(want, found) {
  const choices = filterNames
    .filter((name) => want[name])
    .map((name) => `${name === "q" ? "search" : name} ${want[name]}`);
  const share = (selector, noun) => {
    const items = all(selector);
    return `${items.filter((item) => found.has(item)).length.toLocaleString("en")} of ${counted(items.length, noun)}`;
  };
  const notice = document.getElementById("filtered");
  notice.hidden = choices.length === 0;
  if (notice.hidden) return;
  const alerts = share(".alert:not([data-severity=pending])", "alert");
  notice.firstChild.textContent = `Filtered by ${choices.join(", ")}: ${share(".incident", "incident")} and ${alerts}.`;
}

// render brings the page into line with its address.
function render() {
  const want = chosen();
  for (const name of filterNames) {
    const field = form.elements[name];
    if (field.value !== want[name]) field.value = want[name];
    // The address may name a host that the page lacks.
    if (field.value !== want[name]) field.add(new Option(want[name], want[name], true, true));
  }
  const found = matching(want);
  const target = linked();
  for (const list of all(".list:not(.item .list)")) layOut(list, found, target);
  for (const bar of all(".lane a")) bar.classList.toggle("later", !fits(bar.dataset, want));
  for (const fold of all(".fold, #others, #timeline")) fold.hidden = !fold.querySelector(".list:not([hidden])");
  document.body.classList.toggle("by-host", Boolean(want.host));
  document.getElementById("absent").hidden = Boolean(target) || !/^#(incident|alert)-/.test(location.hash);
  describe(want, found);
  const incidents = all(".incident:not(.later) > details");
  if (location.search && incidents.length === 1) incidents[0].open = true;
}

// reveal opens what the address links to. A link wins over a filter that would hide it.
function reveal() {
  render();
  const target = linked();
  if (!target) return;
  if (target.closest(".later")) {
    history.replaceState(null, "", location.pathname + location.hash);
    render();
  }
  const own = target.closest(".item")?.querySelector("details");
  for (let fold = own ?? target.closest("details"); fold; fold = fold.parentElement.closest("details"))
    fold.open = true;
  target.scrollIntoView();
}

// noteOpening puts an item in the address when the reader opens it, and takes it out when they close it.
function noteOpening(fold) {
  const item = fold.parentElement;
  if (!item.matches(".item")) return;
  if (fold.open && item !== linked()) return;
  history.replaceState(null, "", location.pathname + location.search + (fold.open ? "" : `#${item.id}`));
}

async function copy(button) {
  const commands = button.previousElementSibling;
  getSelection().selectAllChildren(commands);
  try {
    await navigator.clipboard.writeText(commands.textContent);
    button.textContent = "Copied";
  } catch {
    // A page that is served over plain HTTP has no navigator.clipboard.
    button.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  }
  button.addEventListener("blur", () => button.replaceChildren("Copy"), { once: true });
}

const actions = {
  ".copy": copy,
  ".clear": () => choose({}),
  summary: (summary) => noteOpening(summary.parentElement),
  ".more": ({ parentElement: list }) => {
    lengths.set(list.id, all(":scope > .item:not(.later)", list).length + moreItems);
    render();
  },
};

addEventListener("click", ({ target }) => {
  for (const [selector, act] of Object.entries(actions)) {
    const element = target.closest(selector);
    if (element) act(element);
  }
});
form.addEventListener("input", () => choose(Object.fromEntries(new FormData(form))));
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", reveal);
for (const event of ["beforeprint", "afterprint"]) {
  addEventListener(event, () => {
    printing = event === "beforeprint";
    render();
  });
}
reveal();
