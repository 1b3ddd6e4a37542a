// Spelling a word on a board, by dragging through its tiles or by tapping them one at a time.

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./board.js").Cell} Cell
 */

// A drag counts only near a tile's centre, so that a diagonal misses the tiles beside it.
const REACH = { press: 0.75, drag: 0.4 };
const PIXELS_BETWEEN_SAMPLES = 6; // a quick finger crosses a tile between two events

export class Tracing {
  /** @type {Cell[]} */
  path = [];
  /** @type {{id: number, x: number, y: number, before: Cell[], isDrag: boolean} | null} */
  #pointer = null;
  #board;
  #onChange;
  #onDone;

  /**
   * @param {Board} board
   * @param {(letters: string) => void} onChange
   * @param {() => void} onDone
   */
  constructor(board, onChange, onDone) {
    this.#board = board;
    this.#onChange = onChange;
    this.#onDone = onDone;
    const { picture } = board;
    picture.addEventListener("pointerdown", (event) => this.#press(event));
    picture.addEventListener("pointermove", (event) => this.#move(event));
    picture.addEventListener("pointerup", (event) => this.#lift(event));
    picture.addEventListener("pointercancel", () => {
      if (this.#pointer) this.#show(this.#pointer.before); // the finger is scrolling a large board
      this.#pointer = null;
    });
  }

  /** @param {Cell[]} path */
  #show(path) {
    this.path = path;
    this.#board.showPath(path);
    this.#onChange(path.map(([row, column]) => this.#board.tiles[row][column]).join(""));
  }

  /** @param {Cell} cell */
  #placeOf(cell) {
    return this.path.findIndex((each) => String(each) === String(cell));
  }

  /** @param {Cell} cell */
  #touchesLast([row, column]) {
    const last = this.path.at(-1);
    return last && Math.abs(last[0] - row) <= 1 && Math.abs(last[1] - column) <= 1;
  }

  /** @param {PointerEvent} event */
  #press({ pointerId: id, clientX: x, clientY: y, button, isPrimary }) {
    const cell = this.#board.cellAt(x, y, REACH.press);
    if (!cell || button !== 0 || !isPrimary) return;
    this.#board.picture.setPointerCapture(id);
    this.#pointer = { id, x, y, before: this.path, isDrag: false };
    const place = this.#placeOf(cell);
    if (place >= 0) this.#show(this.path.slice(0, place + 1));
    else this.#show(this.#touchesLast(cell) ? [...this.path, cell] : [cell]);
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX, clientY }) {
    const pointer = this.#pointer;
    if (pointer?.id !== pointerId) return;
    const [across, down] = [clientX - pointer.x, clientY - pointer.y];
    const samples = Math.ceil(Math.hypot(across, down) / PIXELS_BETWEEN_SAMPLES);
    for (let sample = 1; sample <= samples; sample += 1) {
      const share = sample / samples;
      const cell = this.#board.cellAt(
        pointer.x + across * share,
        pointer.y + down * share,
        REACH.drag,
      );
      if (cell && this.#dragTo(cell)) pointer.isDrag = true;
    }
    [pointer.x, pointer.y] = [clientX, clientY];
  }

  /** Returns whether the path changed: it grows, or shrinks if the finger goes back. @param {Cell} cell */
  #dragTo(cell) {
    const place = this.#placeOf(cell);
    if (place < 0 && this.#touchesLast(cell)) this.#show([...this.path, cell]);
    else if (place >= 0 && place === this.path.length - 2) this.#show(this.path.slice(0, -1));
    else return false;
    return true;
  }

  /** A word ends when a drag does, or when its last tile is tapped again. @param {PointerEvent} event */
  #lift({ pointerId }) {
    if (this.#pointer?.id !== pointerId) return;
    const { isDrag, before } = this.#pointer;
    this.#pointer = null;
    if (!isDrag && String(before) !== String(this.path)) return;
    if (this.path.length > 1) this.#onDone();
    else this.#show([]);
  }
}
