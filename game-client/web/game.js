// The keyboard and the motion. The server renders every page, and a guess is the page's own form.

const LENGTH = 5;
const BLANK = "_";
const NEW_BOARDS_EVERY_MS = 10000;
const SLOW_AFTER_MS = 2000;
const GIVE_UP_AFTER_MS = 15000;
const PUT_DOWN_AFTER_MS = 300000;
const LIGATURES = new Map([["ß", "ss"], ["œ", "oe"], ["æ", "ae"], ["ĳ", "ij"]]);

/** The letters in the open row. */
let draft = "";
/** Keys that were pressed while a guess was on its way. @type {string[] | null} */
let ahead = null;
let toastTimer = 0;
let lastKey = "";

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);
/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement | undefined} */
const one = (selector, within) => all(selector, within)[0];
/** Waits for an animation, unless there are none. @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : ms));
const openRows = () => all("#board .row[aria-hidden]");
/** @param {string | null | undefined} letter */
const keyOf = (letter) => all("#keys button").find((key) => key.getAttribute("value") === letter);
const help = document.querySelector("dialog");

/** @param {string | null | undefined} text @param {boolean} [stays] */
function toast(text, stays) {
  const line = one("#toast");
  if (!line) return;
  line.textContent = text ?? "";
  clearTimeout(toastTimer);
  if (!stays) toastTimer = setTimeout(() => (line.textContent = ""), 3000);
}

/** @param {string} word @param {string} key */
function edited(word, key) {
  if (key === "Backspace") return word.slice(0, -1);
  return word.length < LENGTH ? word + key : word.replace(BLANK, key);
}

/** Which row the draft belongs in. */
const openRow = () => all("#guess [type=hidden]:not([name$=token], [name=day_ends])").map((it) => it.getAttribute("value")).join();

/** Some browsers refuse their storage, and the draft can do without. @param {() => void} use */
function ifStorageWorks(use) {
  try {
    use();
  } catch {
    // It lasts as long as the page.
  }
}

/** For a screen reader. @param {string | null | undefined} text */
function say(text) {
  const spoken = one("#spoken");
  if (spoken) spoken.textContent = text ?? "";
}

/** Letters that are typed ahead show at once, in the row below. */
function draw() {
  const words = [draft, (ahead ?? []).filter((key) => key !== "Enter").reduce(edited, "")];
  openRows().forEach((row, at) => all("b", row).forEach((tile, place) => (tile.textContent = words[at]?.[place] ?? "")));
  if (one("#guess")) ifStorageWorks(() => sessionStorage.setItem(`draft ${openRow()}`, draft));
}

/** @param {string | null | undefined} why @param {boolean} [stays] */
function refuse(why, stays) {
  const row = openRows()[0];
  toast(why, stays);
  row?.classList.add("shake");
  setTimeout(() => row?.classList.remove("shake"), 400);
}

/** @param {string} key A letter, Enter or Backspace. */
function press(key) {
  const form = document.forms.namedItem("guess");
  if (!form) return;
  if (ahead) ahead.push(key);
  else if (key !== "Enter") draft = edited(draft, key);
  else if (draft.length === LENGTH && !draft.includes(BLANK)) void send(form);
  else if (draft) refuse(form.dataset.length);
  // With the letters before it, or a letter that comes twice would be no news.
  if (!ahead && key !== "Enter") say([...draft.toUpperCase()].join(" "));
  draw();
}

/** `AbortSignal.timeout` needs Safari 16. */
function patience() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), GIVE_UP_AFTER_MS);
  return controller.signal;
}

/** @param {string} address @param {RequestInit} [request] @returns {Promise<Document | null>} */
const load = (address, request) =>
  fetch(address, { ...request, redirect: "manual", signal: patience() })
    .then(async (response) => {
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const isTurnedAway = response.type === "opaqueredirect" || [401, 403].includes(response.status);
      if (!isTurnedAway || one("#spoken", page)) return page;
      // A proxy wants a new login, and only a whole page can go there.
      location.reload();
      return new Promise(() => {});
    })
    .catch(() => null);

/** @param {HTMLElement} main It takes the place of this page's. */
function show(main) {
  const focused = document.activeElement?.getAttribute("value");
  if (main.matches(".over")) midnight = nextMidnight(main);
  // Only a whole page knows who has reacted, and without that line the board would jump.
  const caption = one(".play .two-lines");
  const gameOf = (/** @type {ParentNode} */ within) => one("[name=game]", within)?.getAttribute("value");
  if (caption && gameOf(main) === gameOf(document)) one(".caption", main)?.replaceWith(caption);
  one("main")?.replaceWith(main);
  prepare();
  (one(".verdict h2") ?? keyOf(focused))?.focus({ preventScroll: true });
}

/** @param {HTMLElement} turn It has only what one more row has changed. */
function advance(turn) {
  all(".row", turn).forEach((row) => openRows()[0]?.replaceWith(row));
  all("#turn, #title", turn).forEach((part) => one(`#${part.id}`)?.replaceWith(part));
  for (const key of all("button", turn)) {
    const shown = keyOf(key.getAttribute("value"));
    for (const name of ["class", "aria-label"]) shown?.setAttribute(name, key.getAttribute(name) ?? "");
  }
}

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => new URLSearchParams([...new FormData(form), ["scripted", "true"]].map(([name, value]) => [String(name), String(value)]));

/** The form says which game and turn it is for, so sending it again is safe. @param {HTMLFormElement} form */
async function send(form) {
  ahead = [];
  const body = fieldsOf(form);
  body.set("guess", draft);
  const slow = setTimeout(() => toast(form.dataset.slow, true), SLOW_AFTER_MS);
  const page = await load("", { method: "POST", body });
  clearTimeout(slow);
  const main = page && one("main:is(.play, .over, .turn)", page);
  if (page && one("[data-ends-game]", page)) return location.reload();
  if (!main) {
    ahead = null;
    draw();
    return refuse(page?.querySelector("#problem")?.textContent ?? form.dataset.offline, true);
  }
  const notice = one("#toast", page)?.textContent;
  const resultsAt = one("#results", main)?.getAttribute("href");
  const results = resultsAt ? load(resultsAt) : null;
  toast(notice);
  if (!notice) await reveal(main);
  (main.matches(".turn") ? advance : show)(main);
  const keys = notice ? [] : ahead;
  ahead = null;
  draw();
  if (notice) refuse(notice);
  keys.forEach(press);
  const whole = (await results)?.querySelector("main.over");
  const rest = whole instanceof HTMLElement ? all("[data-later]", whole) : [];
  all("[data-later]").forEach((part, at) => part.replaceWith(rest[at] ?? part));
}

/** Turns the open row's tiles over, one by one. @param {HTMLElement} next The page after the guess. */
async function reveal(next) {
  const row = openRows()[0];
  const marked = all(".row", next)[next.matches(".turn") ? 0 : all("#board [role]").length];
  if (!row || !marked) return;
  say(marked.getAttribute("aria-label"));
  const marks = all("b", marked).map((tile) => tile.className);
  for (const [place, tile] of all("b", row).entries()) {
    tile.classList.add("flip");
    await pause(180);
    tile.classList.add(marks[place] ?? "absent");
  }
  await pause(180);
  if (marks.every((mark) => mark === "correct")) row.classList.add("dance");
  if (next.matches(".over")) await pause(1100);
  draft = "";
}

/** Plain HTTP has no clipboard API, and only the old command tells whether it worked. @param {HTMLTextAreaElement} field */
async function copy(field) {
  const isCopied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => (field.select(), document.execCommand("copy")),
  );
  toast(isCopied ? document.body.dataset.copied : document.body.dataset.notCopied);
}

/** Shows what needs a script. */
function prepare() {
  const plain = one("#plain input");
  one("#plain")?.remove();
  if (plain instanceof HTMLInputElement && !draft) [...plain.value].forEach(type);
  one("#settings .actions button")?.remove();
  all("#keys button").forEach((key) => key.removeAttribute("disabled"));
  all("share" in navigator ? "[data-copy], [data-share]" : "[data-copy]").forEach((button) => (button.hidden = false));
  // Behind a proxy, the server may not know where its pages are.
  for (const part of all("[data-url]")) {
    if (part.dataset.url !== new URL("./", location.href).href) part.textContent = part.dataset.wrongUrl ?? "";
  }
  const countdown = one("#countdown");
  if (countdown) countdown.dataset.ends = String(Date.now() + 1000 * (Number(countdown.dataset.seconds) + 1));
}

/** Only today's game has one. @param {HTMLElement} [main] */
const nextMidnight = (main = one("main")) => Date.now() + 1000 * (Number(main?.dataset.secondsLeft ?? Infinity) + 1);
let midnight = nextMidnight();

/** Tells the server whose day it is. A page that was drawn for another zone is drawn again. */
async function reportZone() {
  const name = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  // A browser that hides its zone says UTC, and then the server's is the better guess.
  const cookie = `wordled-zone=${/^(Etc\/)?UTC$/.test(name) ? "" : `${-new Date().getTimezoneOffset()}.${name}`}`;
  const isKept = () => (document.cookie.split("; ").find((it) => it.startsWith("wordled-zone=")) ?? "wordled-zone=") === cookie;
  const wasKept = isKept();
  // A cookie would get that folder's path, and a page that refuses a visitor leaves none.
  if (location.pathname.includes("/link/") || one("main#problem")) return;
  document.cookie = `${cookie}; Max-Age=34560000; SameSite=Lax`;
  const drawn = one("main");
  if (wasKept || !isKept() || !one("#board, .steps")) return;
  const main = (await load(location.href))?.querySelector("#board, .steps")?.closest("main");
  if (!(main instanceof HTMLElement) || ahead || drawn !== one("main")) return;
  show(main);
  draw();
  midnight = nextMidnight();
}

/** A phone restores yesterday's tab with its timers stopped. @param {boolean} isBack The tab has come into view. */
function followTheClock(isBack) {
  const isBlank = one("#guess") && !draft && !one("#board [role]");
  if (Date.now() > midnight && !document.hidden && !ahead && navigator.onLine && (isBack || isBlank)) location.replace("./");
  const countdown = one("#countdown");
  if (!countdown) return;
  const minutes = Math.max(0, Math.floor((Number(countdown.dataset.ends) - Date.now() - 1) / 60000));
  countdown.textContent = `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  if (Date.now() >= Number(countdown.dataset.ends)) all("#next-word > *").forEach((part) => (part.hidden = !part.matches("a")));
}

/** Requests for the boards so far. The answer to an earlier one may be out of date. */
let boardsAsked = 0;

async function fetchNewBoards() {
  const [address, asked] = [one("[data-live]")?.dataset.live, boardsAsked];
  const page = address && !document.hidden && (await load(address));
  if (page && asked === boardsAsked) showBoards(page);
}

/** @param {HTMLFormElement} form @param {HTMLButtonElement} button */
async function react(form, button) {
  const body = fieldsOf(form);
  body.set(button.name, button.value);
  boardsAsked++;
  const page = await load(form.action, { method: "POST", body });
  boardsAsked++;
  if (!page || !one("[data-live]", page)) return toast(page?.querySelector("#problem")?.textContent ?? one("[data-live]")?.dataset.offline);
  const card = form.closest("li");
  card?.querySelector("details")?.removeAttribute("open");
  showBoards(page);
  card?.querySelector("summary")?.focus({ preventScroll: true });
}

/** @param {HTMLElement} card */
const nameOn = (card) => one("bdi", card)?.textContent;

/** @param {HTMLElement} card @param {HTMLElement} fresh */
function updateCard(card, fresh) {
  // A crown may have come.
  const [title, newTitle] = [one("p", card), one("p", fresh)];
  if (title && newTitle && title.textContent !== newTitle.textContent) title.replaceWith(newTitle);
  const [old, latest] = [one(".reactions", card), one(".reactions", fresh)];
  if (old && latest && old.textContent !== latest.textContent) {
    one("details", latest)?.toggleAttribute("open", Boolean(one("[open]", old)));
    old.replaceWith(latest);
  }
}

/** New boards come after those that are there, so that nothing moves under the eye. @param {Document} page */
function showBoards(page) {
  const [live, fresh, list] = [one("[data-live]"), one("[data-live]", page), one("[data-live] .cards")];
  const [reacted, who] = [one("p.reacted"), one(".reacted", page)?.textContent ?? ""];
  if (reacted && reacted.textContent !== who) reacted.textContent = who;
  if (!live || !fresh || !list || fresh.textContent === live.textContent) return;
  const [bottom, isAbove] = [live.getBoundingClientRect().bottom, live.getBoundingClientRect().bottom < 0];
  const known = new Map(all("li", list).map((card) => [nameOn(card), card]));
  // Their players have been renamed or removed.
  const names = all(".cards li", fresh).map(nameOn);
  known.forEach((card, name) => names.includes(name) || card.remove());
  for (const card of all(".cards li", fresh)) {
    const old = known.get(nameOn(card));
    if (old) updateCard(old, card);
    else list.append(card);
  }
  all(":scope > p", live).forEach((note) => note.remove());
  live.append(...all(":scope > p", fresh));
  const standing = one(".standing");
  if (standing && live.dataset.standing) standing.textContent = (standing.textContent ?? "").replace(live.dataset.standing, fresh.dataset.standing ?? "");
  live.dataset.standing = fresh.dataset.standing;
  if (isAbove) scrollBy(0, live.getBoundingClientRect().bottom - bottom);
}

/** @param {HTMLFormElement} form @param {string | null} changed The name of the field. */
async function saveSettings(form, changed) {
  const page = await load("settings", { method: "POST", body: fieldsOf(form), keepalive: true });
  if (!page?.querySelector("#settings")) return toast(page?.querySelector("#problem")?.textContent ?? form.dataset.offline, true);
  document.documentElement.className = `${page.documentElement.className} scripted`;
  toast(one("#toast", page)?.textContent);
  if (changed === "language") location.reload();
}

let touched = Date.now();

/** On a device that is shared, the next person must not find this one's answer. */
function askWhoIfPutDown() {
  if (!document.body.hasAttribute("data-shared") || Date.now() - touched < PUT_DOWN_AFTER_MS) return false;
  one("main")?.remove();
  location.replace(`players?${new URLSearchParams({ next: location.pathname.replace(/.*\//, "") + location.search })}`);
  return true;
}

/** As `Alphabet::fold` in the rules. @param {string} typed One character. */
function type(typed) {
  const form = one("#guess");
  let letters = typed.toLowerCase();
  if (!form || /\s/.test(letters)) return;
  if (form.hasAttribute("data-folds")) {
    if (/\p{M}/u.test(letters) && !ahead) [draft, letters] = [draft.slice(0, -1), (draft.slice(-1) + letters).normalize()];
    if (!keyOf(letters)) letters = LIGATURES.get(letters) ?? letters.normalize("NFD").replace(/\p{M}/gu, "");
  }
  if ([...letters].every(keyOf)) [...letters].forEach(press);
  else refuse(form.dataset.letters);
}

/** Outside a text field, some browsers do not join a dead key to its letter. @param {string} key */
const afterDeadKey = (key) => ["\u0303", "\u0308"].map((mark) => (key.toLowerCase() + mark).normalize()).find(keyOf) ?? key;

function openHelp() {
  help?.removeAttribute("open");
  help?.showModal();
  one("#help-title")?.focus();
}

/** Until this has run, the page is a plain form. */
function takeOver() {
  document.documentElement.classList.add("scripted");
  addEventListener("keydown", (event) => {
    // AltGr types letters, and Windows reports it as Ctrl with Alt.
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (!one("#guess") || isShortcut) return;
    if (event.key === BLANK || (event.key === " " && !help?.open && !one("a:focus, button:focus"))) {
      event.preventDefault();
      press(BLANK);
    } else if ([...event.key].length === 1 && event.key !== " ") {
      help?.close();
      // Or Enter would then follow a link that had the focus.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
      type(lastKey === "Dead" ? afterDeadKey(event.key) : event.key);
    } else if (!help?.open && (event.key === "Backspace" || (event.key === "Enter" && !event.repeat && !one("a:focus, button:focus")))) {
      event.preventDefault();
      press(event.key);
    }
    if (event.key !== "Shift") lastKey = event.key;
  });
  addEventListener("paste", (event) => [...(event.clipboardData?.getData("text") ?? "").normalize()].forEach(type));
  // A key that kept the focus would be pressed again by Enter.
  addEventListener("mousedown", (event) => event.target instanceof Element && event.target.closest("#keys") && event.preventDefault());
  addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target.closest("button, a") : null;
    const field = target?.closest(".copy")?.querySelector("textarea");
    if (target instanceof HTMLButtonElement && target.closest("#keys")) press(target.value);
    else if (field && target?.matches("[data-copy]")) void copy(field);
    // eslint-disable-next-line no-restricted-properties -- Its button shows only where it exists.
    else if (field) navigator.share({ text: field.value }).catch((error) => (error.name === "AbortError" ? undefined : copy(field)));
    else if (help && target?.id === "open-help") {
      event.preventDefault();
      openHelp();
    } else if (help && event.target === help) help.close();
  });
  addEventListener("submit", (event) => {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement) || button.name !== "react" || !button.form) return;
    event.preventDefault();
    void react(button.form, button);
  });
  // A proxy that sends a form on to its login at another site breaks the page's policy.
  addEventListener("securitypolicyviolation", (event) => event.effectiveDirective === "form-action" && location.reload());
  addEventListener("change", ({ target }) => {
    if ((target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && target.form?.id === "settings") void saveSettings(target.form, target.name);
  });
  // The link that opened it has the focus again, and Enter would follow it.
  help?.addEventListener("close", () => one("#open-help")?.blur());
  setInterval(fetchNewBoards, NEW_BOARDS_EVERY_MS);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  document.addEventListener("visibilitychange", () => askWhoIfPutDown() || followTheClock(true));
  setInterval(() => askWhoIfPutDown() || followTheClock(false), 5000);
  for (const kind of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(kind, () => askWhoIfPutDown() || (touched = Date.now()), { capture: true, passive: true });
  }

  if (help?.open) openHelp();
  if (location.search === "?help") history.replaceState(null, "", "./");
  ifStorageWorks(() => (draft = sessionStorage.getItem(`draft ${openRow()}`) ?? ""));
  prepare();
  draw();
  void reportZone();
  toast(one("#toast")?.textContent);
}

// Dialogs came with the oldest browsers that this script is for.
if ("HTMLDialogElement" in window) takeOver();
