/** @import { DeviceAction } from "./boundary.js" */
/** @import { Action } from "./types.js" */

/**
 * An action that no control names. It is made here so that a misspelt name fails the type check.
 * @type {(name: DeviceAction, value?: string) => Action}
 */
export const own = (name, value = "") => ({ name, value });
