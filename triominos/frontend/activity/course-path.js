/** Marks on the course's path how far the learner has come; see views/exercises/course_path.py. */
/** @import { Progress } from "../storage/progress.js" */
import { all, one } from "../common/dom.js";

/** @param {HTMLElement | null} mark */
export const exercisesOf = (mark) => mark?.dataset.starsFor?.split(" ") ?? [];

/** @type {(part: HTMLElement, solved: number) => void} */
function showSolved(part, solved) {
  one(part, ".tri-solved")?.replaceChildren(String(solved));
  one(part, "progress")?.setAttribute("value", String(solved));
}

/** @type {(root: HTMLElement, progress: Progress) => void} */
export function showPath(root, progress) {
  const stages = all(root, ".tri-stages > li");
  const next = stages.find((stage) => one(stage, "[data-stars='0']"));
  let inAll = 0;
  for (const stage of stages) {
    const ids = exercisesOf(one(stage, "[data-stars-for]"));
    const solved = ids.filter((id) => progress.starsFor(id)).length;
    inAll += solved;
    showSolved(stage, solved);
    stage.style.setProperty("--tri-solved", String(solved / ids.length));
    stage.classList.toggle("tri-done", solved === ids.length);
    if (stage === next) stage.setAttribute("aria-current", "step");
    else stage.removeAttribute("aria-current");
  }
  for (const summary of all(root, ".tri-course-progress")) showSolved(summary, inAll);
  const page = next && one(next, "a")?.getAttribute("href");
  if (page) one(root, "a[data-continue]")?.setAttribute("href", page);
}
