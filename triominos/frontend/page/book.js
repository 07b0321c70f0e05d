/** The book round the boards: its folded questions, bookmark, light switch and code. */
import { keepBookmark } from "./bookmark.js";
import { offerCode } from "../code/code.js";
import { foldQuestions } from "./folds.js";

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

function openBook() {
  foldQuestions();
  keepBookmark();
  switchLights();
  offerCode();
}

if (document.readyState === "loading") {
  document.addEventListener("readystatechange", openBook, { once: true });
} else {
  openBook();
}
