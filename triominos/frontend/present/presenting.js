/** Fetches the presenter when its button is pressed, or when the address names a slide. */
/** @import { Activity } from "../activity/activity.js" */
/** @import { Presenter } from "./presenter.js" */

/** @param {Activity[]} activities */
export function offerPresenting(activities) {
  const button = document.querySelector(".book-present");
  /** @type {Presenter | undefined} */
  let presenter;

  async function load() {
    /** @type {typeof import("./presenter.js")} */
    const script = await import(new URL("presenter.js", import.meta.url).href);
    return (presenter ??= new script.Presenter(activities));
  }

  button?.addEventListener("click", async () => (await load()).start());
  const query = new URLSearchParams(location.search);
  if (button && (query.has("present") || query.has("slide"))) load().then((it) => it.follow());
}
