/** The camera's arithmetic: which part of the table fills a window of so many pixels. */

/**
 * @typedef {{x: number, y: number}} Point in the table's units, of which a tile's side has 100
 * @typedef {Point & {scale: number}} Shot its middle, and pixels per unit
 */

const TAPPABLE = 0.51; // a tile is then 44 px high
const CLOSEST = 1.2;
const MARGIN = 60;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

export class Framing {
  /**
   * @param {number[]} table its left, top, width and height
   * @param {number} across pixels
   * @param {number} down pixels
   */
  constructor([left, top, width, height], across, down) {
    this.table = { left, top, width, height };
    this.across = across;
    this.down = down;
  }

  /** @returns {Shot} */
  get whole() {
    const { left, top, width, height } = this.table;
    const scale = Math.min(this.across / width, this.down / height);
    return { x: left + width / 2, y: top + height / 2, scale };
  }

  /**
   * The nearest shot that stays on the table.
   * @param {Shot} wanted
   * @returns {Shot}
   */
  limit(wanted) {
    const { left, top, width, height } = this.table;
    const scale = Math.max(Math.min(wanted.scale, CLOSEST), this.whole.scale);
    /** @type {(at: number, start: number, length: number, pixels: number) => number} */
    const within = (at, start, length, pixels) => {
      const half = Math.min(pixels / scale, length) / 2;
      return clamp(at, start + half, start + length - half);
    };
    const x = within(wanted.x, left, width, this.across);
    return { x, y: within(wanted.y, top, height, this.down), scale };
  }

  /**
   * The same shot if it shows a tile at this point, or else one round the point.
   * @type {(shot: Shot, point: Point) => Shot}
   */
  including(shot, { x, y }) {
    /** @param {number} pixels */
    const room = (pixels) => pixels / shot.scale / 2 - MARGIN;
    const seen = Math.abs(x - shot.x) < room(this.across) && Math.abs(y - shot.y) < room(this.down);
    return this.limit(seen ? shot : { ...shot, x, y });
  }

  /**
   * The shot for a new view of a large table.
   * @param {Point} from where the camera was
   * @param {Point} [focus] where the action is
   * @param {number} [scale] the reader's own choice
   */
  following(from, focus = from, scale = TAPPABLE) {
    return this.including({ x: from.x, y: from.y, scale }, focus);
  }

  /**
   * Drag the table by so many pixels.
   * @param {Shot} shot
   * @param {number} dx
   * @param {number} dy
   * @returns {{shot: Shot, beyond: number}} with the part of `dy` that went past the table's edge
   */
  dragged({ x, y, scale }, dx, dy) {
    const shot = this.limit({ x: x - dx / scale, y: y - dy / scale, scale });
    return { shot, beyond: dy - (y - shot.y) * scale };
  }

  /** @param {Shot} shot */
  viewBox({ x, y, scale }) {
    const [width, height] = [this.across / scale, this.down / scale];
    return [x - width / 2, y - height / 2, width, height];
  }
}

/**
 * @param {Shot} from
 * @param {Shot} to
 * @param {number} done from 0 to 1; the camera slows down as it arrives
 * @returns {Shot}
 */
export function between(from, to, done) {
  /** @param {keyof Shot} key */
  const now = (key) => to[key] + (from[key] - to[key]) * (1 - done) ** 2;
  return { x: now("x"), y: now("y"), scale: now("scale") };
}
