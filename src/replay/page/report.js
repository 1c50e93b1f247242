// The top of the page: a check's report, or else the mistakes that are replayed.
import { button, element, fill, make, prose, scrolling } from "./dom.js";
import { game, stepOf } from "./game.js";
import { said, word } from "./words.js";

const FIRST_LINES = 6;

const wrongStep = game.report?.followed?.first_wrong_step;
const [named = [], ...alike] = game.report?.explanations ?? [];
/** The step at which a variable first goes wrong, or -1. */
export const WRONG_AT = wrongStep && !wrongStep.isElsewhere ? stepOf(momentOf(wrongStep)) : -1;

/** The output is no phase of the game, so its step is the game's end. @param {WrongStep} step @returns {Moment} */
function momentOf(step) {
  return step.fault === "output" ? { ...step, phase: "end" } : step;
}

/** @param {"mistake" | "behaves" | "stepBehaves"} lead @param {Mistake} mistake */
function mistakeBlock(lead, { id, acts, rule, lookFor }) {
  const isOwn = lead !== "mistake";
  return make(
    "div.mistake",
    make("p", make("b", ...prose(word(lead, said(acts)))), " ", isOwn && make("code.note.id", id)),
    make("p", ...prose(word("rule", `${said(rule)}.`))),
    isOwn && make("p", ...prose(word("lookFor", said(lookFor)))),
  );
}

/** @param {SourceLine[]} lines */
function sourceTable(lines) {
  const rows = lines.map((line) => {
    const place = [line.wrote && `← ${word("wrote")}`, line.function && word("within", line.function)];
    const text = make("td", make("code", line.text), " ", make("span.note", place.filter(Boolean).join(", ")));
    return make(line.wrote ? "tr.wrote" : "tr", make("th", `${line.number}`), text);
  });
  return lines.length > 0 && make("table.source", ...rows);
}

/** @param {"input" | "expected" | "actual"} name @param {Excerpt} excerpt */
function excerptBlock(name, { text, isCut }) {
  const shown = text.trim() ? make("pre", text) : make("pre.note", word("nothing"));
  return make(`figure.${name}`, make("figcaption", word(name)), scrolling(shown), isCut && make("p.note", word("cut")));
}

/** @param {WrongStep} step @param {Mistake[]} mistakes @param {() => void} show */
function wrongStepBlock({ fault, title, isElsewhere, variable, rule, lines }, mistakes, show) {
  const heading = fault === "output" ? word("wrongOutput") : word(isElsewhere ? "stepElsewhere" : "wrongStep", said(title));
  const href = location.pathname.replace(/(\.html)?$/, ".step.html");
  const way = isElsewhere ? Object.assign(make("a", word("show")), { href }) : WRONG_AT >= 0 && button("show", show, null, word("show"));
  const isTold = fault === "output" || mistakes.length > 0 || named.length > 0;
  const further = lines.slice(FIRST_LINES);
  return make(
    "div.wrong-step",
    make("div.bar", make("h3", heading), way),
    make("p", variable && make("code", variable), word(`${fault}Fault`)),
    rule && !isTold && make("p", ...prose(word("stepRule", `${said(rule)}.`))),
    lines.length > 1 && make("p.note", word("likeliest")),
    sourceTable(lines.slice(0, FIRST_LINES)),
    further.length > 0 && make("details", make("summary.note", word("moreLines", further.length)), sourceTable(further)),
    ...mistakes.map((mistake) => mistakeBlock("stepBehaves", mistake)),
  );
}

/** @param {() => void} showWrongStep */
export function showReport(showWrongStep) {
  const { report } = game;
  const card = element("report");
  card.hidden = !report && !game.mistakes.length;
  if (!report) return fill(card, ...game.mistakes.map((mistake) => mistakeBlock("mistake", mistake)));
  // One that only some explanations have is news: it decides between them.
  const isTold = (/** @type {Mistake} */ { id }) => [named, ...alike].every((told) => told.some((it) => it.id === id));
  const unnamed = report.stepMistakes.filter((mistake) => !isTold(mistake));
  const findings = make(
    "div.findings",
    ...report.faults.map(({ cause, lines }) => make("div.mistake", make("p", make("b", said(cause))), sourceTable(lines))),
    ...named.map((mistake) => mistakeBlock("behaves", mistake)),
    ...alike.map((mistakes) => make("p.note", word("alike", mistakes.map(({ acts }) => said(acts)).join("; ")))),
    wrongStep && wrongStepBlock(wrongStep, unnamed, showWrongStep),
    ...report.remarks.map((remark) => make("p.note", ...prose(said(remark)))),
  );
  const texts = /** @type {const} */ (["input", "expected", "actual"]).map((name) => excerptBlock(name, report[name]));
  const heading = make("h2", make("span.differs", `✗ ${said(report.verdict)}`), " ", make("code.file", report.source));
  fill(card, heading, make("div.report", make("div.texts", ...texts), findings));
}
