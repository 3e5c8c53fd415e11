// The lesson page's own switches. It runs in the head, so that stored choices apply before the
// first paint. The figures know nothing of it.

const root = document.documentElement;
/** The first of each is the default. */
const CHOICES = { language: ["javascript", "sdl3", "sdl2", "rust"], theme: ["", "light", "dark"] };

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 */
const all = (selector) => /** @type {Found[]} */ ([...document.querySelectorAll(selector)]);

/** @param {keyof typeof CHOICES} name */
function recall(name) {
  /** @type {string | null} */
  let stored = null;
  try {
    stored = localStorage.getItem(`timestep.${name}`);
  } catch {} // With storage blocked, a choice lasts as long as the page.
  root.dataset[name] = CHOICES[name].find((choice) => choice === stored) ?? CHOICES[name][0];
}

/**
 * @param {keyof typeof CHOICES} name
 * @param {string} choice
 */
function remember(name, choice) {
  root.dataset[name] = choice;
  try {
    localStorage.setItem(`timestep.${name}`, choice);
  } catch {}
}

function showLanguage() {
  const { language = "" } = root.dataset;
  for (const select of /** @type {HTMLSelectElement[]} */ (all("select[name=language]"))) {
    select.value = language;
  }
  for (const tab of /** @type {HTMLInputElement[]} */ (all("input[name=language]"))) {
    tab.checked = tab.value === language;
  }
  const code = all(`#accumulator [data-for~="${language}"] code`)[0].textContent;
  Object.assign(all("timestep-accumulator")[0], { strings: { code } });
}

function showChoices() {
  const [pauseAll, dark] = /** @type {HTMLInputElement[]} */ (all("header input"));
  const { theme } = root.dataset;
  dark.checked = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  // The reader may have switched it on before the later figures arrived.
  if (pauseAll.checked) onChange(pauseAll);
  pauseAll.checked ||= matchMedia("(prefers-reduced-motion)").matches;
  showLanguage();
}

/** @param {HTMLInputElement} control */
function onChange(control) {
  if (control.id === "dark") remember("theme", control.checked ? "dark" : "light");
  if (control.id === "pause-all") {
    const figures = all("main *").filter(({ localName }) => localName.startsWith("timestep-"));
    for (const figure of figures) figure.toggleAttribute("paused", control.checked);
  }
  if (control.name === "language") {
    // Snippets further up change their height. Keep the control under the reader's finger.
    const { top } = control.getBoundingClientRect();
    remember("language", control.value);
    showLanguage();
    scrollBy(0, control.getBoundingClientRect().top - top);
  }
}

/** @param {HTMLElement} button */
async function onCodeButton(button) {
  const code = /** @type {Element} */ (button.closest(".file")?.querySelector("code"));
  const text = `${code.textContent}\n`;
  if (button.dataset.download) {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(document.createElement("a"), { href, download: button.dataset.download }).click();
    return;
  }
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(code);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

recall("language");
recall("theme");

addEventListener("change", ({ target }) => onChange(/** @type {HTMLInputElement} */ (target)));
addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches(".file button")) onCodeButton(target);
  if (target.closest("nav a")) all("nav")[0].togglePopover(false);
});
// Not in the task that ends the parsing, which is long enough already.
addEventListener("DOMContentLoaded", () => setTimeout(showChoices));
