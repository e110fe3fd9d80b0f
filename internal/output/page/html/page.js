const form = document.getElementById("filters");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const show = (element, shown) => element.classList.toggle("hidden", !shown);
const isShown = (element) => !element.classList.contains("hidden");

// A thing with no host or product is about all of them. One with no severity is no alert.
function passes({ hosts, product, severity }) {
  const want = form.elements;
  return (!want.host.value || !hosts || hosts.split("\n").includes(want.host.value)) &&
    (!want.product.value || !product || product === want.product.value) &&
    (!want.severity.value || severity === undefined || severity === want.severity.value);
}

function filter() {
  for (const element of all("[data-hosts], [data-severity]")) show(element, passes(element.dataset));
  for (const group of all(".folded, .symptoms, .finding, .list")) show(group, all(".episode, .pattern", group).some(isShown));
  const episodes = all(".finding .episode"), shown = episodes.filter(isShown).length;
  form.querySelector("output").textContent = shown < episodes.length ? `${shown} of ${episodes.length} alerts shown` : "";
}

function reveal() {
  const target = document.getElementById(location.hash.slice(1));
  for (let element = target; element; element = element.parentElement) {
    if (element.tagName === "DETAILS") element.open = true;
  }
  target?.scrollIntoView();
}

form.hidden = false;
form.addEventListener("change", filter);
addEventListener("hashchange", reveal);
addEventListener("pageshow", filter);
reveal();
