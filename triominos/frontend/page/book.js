/** The book round the boards: its folded questions, bookmark, menus, light switch and code. */
import { one } from "../common/dom.js";
import { keepBookmark } from "./bookmark.js";
import { offerCode } from "../code/code.js";
import { foldQuestions } from "./folds.js";
import { offerLanguages } from "./languages.js";

function switchLights() {
  const html = document.documentElement;
  document.querySelector(".book-lights")?.addEventListener("click", () => {
    html.dataset.theme = html.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("mode", html.dataset.theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
}

/** On a low screen, this page's entry may lie below the menu's edge. */
function scrollMenuToPage() {
  const menu = one(document.body, ".book-menu");
  const entry = menu && one(menu, "[aria-current]");
  if (!entry) return;
  const scroll = () => (menu.scrollTop = entry.offsetTop + 2 * entry.offsetHeight - menu.clientHeight);
  menu.addEventListener("toggle", scroll);
  scroll();
}

function openBook() {
  foldQuestions();
  keepBookmark();
  scrollMenuToPage();
  offerLanguages();
  switchLights();
  offerCode();
}

if (document.readyState === "loading") {
  document.addEventListener("readystatechange", openBook, { once: true });
} else {
  openBook();
}
