// Draws one frame on a canvas. Only the part in view is drawn, so a board of any size steps at once.
import { GUTTER, camera, inView } from "./camera.js";
import { board, indexOf, isWall, numbersAt, panelAt, terrainAt } from "./game.js";
import { ROOM_FOR_NOTES, SMALLEST_TEXT, faintly, fitting, outline, paintWay, palette, pointOf, write } from "./pen.js";
import { paintPieces, paintTraces } from "./pieces.js";
import { said } from "./words.js";

const SMALLEST_BADGED = 12;
const SMALLEST_NUMBERED = 18;
/** Of a cell. */
const NOTES_WIDTH = 0.86;

/** @param {HTMLCanvasElement} canvas @param {Frame} frame @param {Cell[]} differs @param {Focus} focus @param {number} share */
export function paintBoard(canvas, frame, differs, focus, share) {
  const pen = cleared(canvas);
  const { first, past } = inView();
  /** @param {Cell} cell */
  const shows = ([row, col]) => row >= first[0] && row < past[0] && col >= first[1] && col < past[1];
  /** @param {(cell: Cell) => void} paint */
  const everyCell = (paint) => {
    for (let row = first[0]; row < past[0]; row++) for (let col = first[1]; col < past[1]; col++) paint([row, col]);
  };
  const taken = new Set(camera.cell < SMALLEST_BADGED ? [] : frame.pieces.map((piece) => indexOf(piece.cell)));
  /** In a small cell a symbol would hide what stands there. @param {Cell} cell */
  const hasRoom = (cell) => {
    if (camera.cell >= ROOM_FOR_NOTES) return true;
    if (camera.cell < SMALLEST_BADGED || taken.has(indexOf(cell))) return false;
    return numbersAt(frame, cell).every(({ number }) => number === null);
  };
  /** @type {Sheet} */
  const sheet = { pen, cell: camera.cell, tone: palette(), shows, hasRoom, share };
  const { tone } = sheet;
  pen.save();
  pen.translate(GUTTER - camera.offset[1], GUTTER - camera.offset[0]);
  for (const panel of board.panels) paintPanel(sheet, panel);
  for (const panel of board.panels.slice(1)) paintPanelName(sheet, panel);
  if (board.ground) everyCell((cell) => paintGround(sheet, cell));
  for (const { look, cells } of frame.marks) if (look.shape === "area") tint(sheet, cells, look.colour, 0.2);
  tint(sheet, focus.cells, "lit", 0.45);
  paintTraces(sheet, frame, focus, "under");
  const ways = focus.cells.length ? focus.arrows : frame.events.flatMap((event) => event.arrows);
  for (const way of ways) faintly(pen, focus.cells.length ? 1 : 0.5, () => paintWay(sheet, way, tone("ink")));
  if (frame.layers.length) everyCell((cell) => paintNumbers(sheet, frame, cell, taken.has(indexOf(cell))));
  paintPieces(sheet, frame, focus);
  paintTraces(sheet, frame, focus, "over");
  paintMarks(sheet, frame, new Set(differs.map(indexOf)));
  for (const cell of focus.cells.filter(shows)) outline(sheet, cell, { colour: tone("ink"), width: 1.5, dashes: [2, 3] });
  const ringed = new Set(frame.marks.flatMap(({ look, cells }) => (look.shape === "area" ? [] : cells.map(indexOf))));
  for (const cell of differs.filter(shows)) {
    const inset = ringed.has(indexOf(cell)) ? Math.min(3, camera.cell / 12) : 0;
    outline(sheet, cell, { colour: tone("differs"), width: 2.5, dashes: [6, 3], inset });
    badge(sheet, cell, "!", "differs", 1);
  }
  if (focus.pinned) outline(sheet, focus.pinned, { colour: tone("ink"), width: 3 });
  pen.restore();
  pen.clearRect(0, 0, camera.size[1], GUTTER);
  pen.clearRect(0, 0, GUTTER, camera.size[0]);
  for (const axis of [0, 1]) paintAxis(sheet, axis, focus.pinned);
}

/** @param {HTMLCanvasElement} canvas */
function cleared(canvas) {
  const [height, width] = camera.size.map((pixels) => Math.round(pixels * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { height: `${camera.size[0]}px`, width: `${camera.size[1]}px` });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, camera.size[1], camera.size[0]);
  return pen;
}

/** One board's lines. @param {Sheet} sheet @param {Panel} panel */
function paintPanel({ pen, cell, tone }, { corner, rows, cols }) {
  const { first, past } = inView();
  const [top, left] = corner.map((at, axis) => Math.max(at, first[axis]));
  const [bottom, right] = [rows, cols].map((length, axis) => Math.min(corner[axis] + length, past[axis]));
  const thickness = cell > 9 ? 1 : 0.4;
  pen.fillStyle = pen.strokeStyle = tone("line");
  pen.lineWidth = 1;
  pen.strokeRect(corner[1] * cell + 0.5, corner[0] * cell + 0.5, cols * cell, rows * cell);
  if (cell >= 2 && top < bottom && left < right) {
    for (let row = top; row < bottom; row++) pen.fillRect(left * cell, row * cell, (right - left) * cell, thickness);
    for (let col = left; col < right; col++) pen.fillRect(col * cell, top * cell, thickness, (bottom - top) * cell);
  }
}

/** The numbers along the top are for the boards at the left edge, unless the cells leave no room for others. @param {Panel} panel */
function numbersItself({ corner }) {
  return corner[1] > 0 && camera.cell >= SMALLEST_NUMBERED;
}

/** A board's name above it, and perhaps its columns' numbers. @param {Sheet} sheet @param {Panel} panel */
function paintPanelName({ pen, cell, tone }, panel) {
  const { name, corner: [top, left], cols } = panel;
  const strip = numbersItself(panel) ? 9 : 0;
  for (let col = 0; strip && col < cols; col++) {
    const point = [(left + col + 0.5) * cell, top * cell - strip / 2];
    write(pen, `${col + board.origin}`, point, { size: strip, width: cell, colour: tone("faint") });
  }
  const size = Math.max(SMALLEST_TEXT, Math.min(13, cell - 2 - strip));
  const isAtEdge = left === 0 || left + cols === board.cols;
  const width = (cols + (isAtEdge ? 0.4 : 0.9)) * cell;
  const middle = Math.max(width / 2, Math.min(board.cols * cell - width / 2, (left + cols / 2) * cell));
  const style = { size, width, colour: tone("faint") };
  write(pen, said(name).replace(/^the /, ""), [middle, top * cell - strip - size * 0.55], style);
}

/** @param {Sheet} sheet @param {Cell[]} cells @param {string} colour @param {number} alpha */
function tint({ pen, cell, tone, shows }, cells, colour, alpha) {
  pen.fillStyle = tone(colour);
  faintly(pen, alpha, () => {
    for (const [row, col] of cells.filter(shows)) pen.fillRect(col * cell, row * cell, cell, cell);
  });
}

/**
 * A symbol at the edge of a cell, so that colour is never the only sign. `across` is 0 on the left and 1 on the right.
 * @param {Sheet} sheet @param {Cell} cell @param {string} symbol @param {string} colour @param {number} across
 */
function badge(sheet, cell, symbol, colour, across, down = 0) {
  if (!sheet.hasRoom(cell)) return;
  const size = Math.max(9, Math.min(15, sheet.cell / 4));
  const margin = (size / 2 + (sheet.cell < 20 ? 0 : 3)) / sheet.cell;
  const point = pointOf(sheet, cell, margin + across * (1 - 2 * margin), margin + down * (1 - 2 * margin));
  write(sheet.pen, symbol, point, { size, width: 2 * size, colour: sheet.tone(colour), halo: sheet.tone("card") });
}

/** @param {Sheet} sheet @param {Cell} cell */
function paintGround(sheet, cell) {
  const terrain = terrainAt(cell);
  if (terrain) {
    tint(sheet, [cell], terrain.colour, 0.2);
    badge(sheet, cell, terrain.symbol, terrain.colour, 0, 0.5);
  } else if (isWall(cell)) {
    sheet.pen.fillStyle = sheet.tone("wall");
    sheet.pen.fillRect(cell[1] * sheet.cell, cell[0] * sheet.cell, sheet.cell + 0.5, sheet.cell + 0.5);
  }
}

/** Marks that share a cell lie one inside another. @param {Sheet} sheet @param {Frame} frame @param {Set<number>} differs */
function paintMarks(sheet, frame, differs) {
  /** @type {Map<number, Look[]>} */
  const drawn = new Map();
  for (const { look, cells } of frame.marks) {
    for (const cell of cells.filter(sheet.shows)) {
      const earlier = drawn.get(indexOf(cell)) ?? [];
      if (earlier.includes(look)) continue;
      drawn.set(indexOf(cell), [...earlier, look]);
      const inset = 3 * earlier.filter(({ shape }) => shape !== "area").length;
      if (look.shape !== "area") outline(sheet, cell, { colour: sheet.tone(look.colour), width: 2.5, inset });
      // The top right is for the sign of a difference, where there is one.
      const corners = [[0, 0], ...(differs.has(indexOf(cell)) ? [] : [[1, 0]]), [1, 0.5], [0, 0.5]];
      const [across, down] = corners[earlier.length % corners.length];
      badge(sheet, cell, look.symbol, look.colour, across, down);
    }
  }
}

/**
 * A board's first layer fills a free cell. Any other, or any beside a piece, is noted along the bottom.
 * @param {Sheet} sheet @param {Frame} frame @param {Cell} cell @param {boolean} isTaken
 */
function paintNumbers(sheet, frame, cell, isTaken) {
  const { pen, tone, cell: side } = sheet;
  const layers = numbersAt(frame, cell);
  const held = layers.filter(({ number }) => number !== null);
  if (!held.length) return;
  // A small cell has no room for notes, so there any layer may fill it.
  const main = isTaken ? undefined : held.find((layer) => layer === layers[0] || side < ROOM_FOR_NOTES);
  const others = held.filter((layer) => layer !== main);
  const notes = side < ROOM_FOR_NOTES ? [] : notesThatFit(sheet, others, layers[0].look);
  if (main) {
    const text = `${main === layers[0] ? "" : main.look.symbol}${main.number}`;
    const colour = tone(isWall(cell) ? "on-wall" : main.look.colour);
    const style = { size: Math.max(9, Math.min(28, side * 0.4)), width: side * 0.9, colour };
    const isWritten = side >= 10 && write(pen, text, pointOf(sheet, cell, 0.5, notes.length ? 0.46 : 0.52), style);
    const depth = Math.min(0.7, 0.15 + Math.log10(1 + Math.abs(main.number ?? 0)) / 7);
    if (!isWritten) tint(sheet, [cell], main.look.colour, depth);
  }
  if (notes.length < others.length) dogEar(sheet, cell, others[notes.length].look.colour);
  const size = fitting(pen, notes.join(" "), Math.max(9, Math.min(13, side * 0.22)), side * NOTES_WIDTH);
  const letters = notes.join(" ").length;
  let before = 0;
  for (const [at, note] of notes.entries()) {
    const across = 0.5 + NOTES_WIDTH * ((before + note.length / 2) / letters - 0.5);
    const style = { size, width: side, colour: tone(others[at].look.colour) };
    write(pen, note, pointOf(sheet, cell, across, 1 - (size / 2 + 3) / side), style);
    before += note.length + 1;
  }
}

/**
 * In words if they fit; or else as many as fit, each after its symbol.
 * @param {Sheet} sheet @param {{look: Look, number: number | null}[]} numbers @param {Look} first
 */
function notesThatFit({ pen, cell }, numbers, first) {
  const fits = (/** @type {string[]} */ notes) => fitting(pen, notes.join(" "), 13, cell * NOTES_WIDTH) > SMALLEST_TEXT;
  const worded = numbers.map(({ look, number }) => `${said(look.name)} ${number}`);
  const bare = numbers.map(({ look, number }) => `${look === first ? "" : look.symbol}${number}`);
  if (worded.length < 2 && fits(worded)) return worded;
  while (bare.length && !fits(bare)) bare.pop();
  return bare;
}

/** A folded corner, for a number that shows only when the cell is larger or pinned. @param {Sheet} sheet @param {Cell} cell @param {string} colour */
function dogEar(sheet, cell, colour) {
  const { pen } = sheet;
  pen.fillStyle = sheet.tone(colour);
  pen.beginPath();
  for (const [across, down] of [[1, 0.7], [1, 1], [0.7, 1]]) {
    const [x, y] = pointOf(sheet, cell, across, down);
    pen.lineTo(x, y);
  }
  pen.fill();
}

/** The numbers of the rows or the columns in view, and the pinned cell's in reverse. @param {Sheet} sheet @param {number} axis @param {Cell | null} pinned */
function paintAxis({ pen, cell, tone }, axis, pinned) {
  const { first, past } = inView();
  const pitch = axis === 0 ? 13 : 5 + 7 * `${past[axis]}`.length;
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((step) => step * cell >= pitch * (step > 1 ? 1.5 : 1)) ?? 5000;
  // Where boards lie abreast, the pinned one has the say.
  const chosen = pinned && panelAt(pinned);
  const unnumbered = board.panels.filter((panel) => axis === 0 || !numbersItself(panel));
  const panels = chosen ? [chosen, ...(axis === 0 ? unnumbered : [])] : unnumbered;
  for (let at = first[axis]; at < past[axis]; at++) {
    const panel = panels.find(({ corner, rows, cols }) => at >= corner[axis] && at < corner[axis] + [rows, cols][axis]);
    const number = panel ? at - panel.corner[axis] + board.origin : NaN;
    const gap = pinned ? Math.abs(at - pinned[axis]) * cell : Infinity;
    const along = GUTTER + (at + 0.5) * cell - camera.offset[axis];
    if ((gap > 0 && (number % every !== 0 || gap < pitch)) || along < GUTTER) continue;
    const clamped = Math.min(along, camera.size[axis] - pitch / 2);
    if (clamped < along - cell / 2 && past[axis] < [board.rows, board.cols][axis]) continue;
    const [x, y] = axis === 0 ? [GUTTER / 2, clamped] : [clamped, GUTTER / 2];
    const width = axis === 0 ? GUTTER : pitch;
    pen.fillStyle = tone("ink");
    if (gap === 0) pen.fillRect(x - width / 2, y - 7, width, 14);
    write(pen, `${number}`, [x, y + 0.5], { size: 11, width, colour: tone(gap === 0 ? "card" : "faint") });
  }
}
