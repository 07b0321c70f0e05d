/** The Jupyter host: actions go to the kernel, through anywidget. */
/** @import { Reply } from "../common/boundary.js" */
/** @import { Request } from "../common/types.js" */
/** @import { RenderProps } from "@anywidget/types" */
import { Activity } from "../activity/activity.js";
import { ActivityError } from "../activity/queue.js";

const KERNEL_PATIENCE = 60_000;

/** Here the course's stages are notebooks. @param {HTMLElement} root */
function linkToNotebooks(root) {
  for (const link of root.querySelectorAll(".tri-stages a")) {
    link.setAttribute("href", link.getAttribute("href")?.replace(".html", ".ipynb") ?? "");
  }
}

/** @param {RenderProps<{_shell: string}>} props */
export function render({ model, el }) {
  el.innerHTML = model.get("_shell");
  const root = /** @type {HTMLElement} */ (el.firstElementChild);
  if (!root.dataset.activity) return undefined;
  linkToNotebooks(root);

  /** @type {Map<number, (message: {reply?: Reply, error?: string}) => void>} */
  const waiting = new Map();

  /** @type {(request: Request) => Promise<Reply>} */
  const ask = ({ name, value }) =>
    new Promise((resolve, reject) => {
      const id = Math.random();
      setTimeout(() => reject(new Error("The kernel did not answer.")), KERNEL_PATIENCE);
      waiting.set(id, ({ reply, error }) =>
        reply ? resolve(reply) : reject(new ActivityError(error)),
      );
      model.send({ id, name, value });
    });

  const activity = new Activity(root, { ask });

  /** @param {{id: number, reply?: Reply, error?: string}} message */
  const receive = (message) => {
    const asker = waiting.get(message.id);
    waiting.delete(message.id);
    if (asker) asker(message);
    // A move made from Python, or in another view of this widget.
    else if (message.reply) activity.show({ ...message.reply, effects: {} });
  };
  model.on("msg:custom", receive);
  return () => model.off("msg:custom", receive);
}
