// The shape of a lesson. Its figures and numbers are the same in every language; its words are in
// www/strings, and name a number or a formula as {name}.

export interface Step {
  /** The figure's attributes, written as a query. */
  settings: string;
  /** Further attributes that buttons switch between. The first set holds at the start. */
  variants?: string[];
  /** A cut from the side needs little height. */
  shape: "strip" | "wide";
  /** Numbers that the answer takes as given. */
  given?: Record<string, string>;
  /** Numbers that the answer works out. A test holds each to the model, to its last digit. */
  key?: Record<string, string>;
}

export interface Lesson {
  /** In TeX. Those that start with \displaystyle stand on a line of their own. */
  formulas: Record<string, string>;
  steps: Record<string, Step>;
}

/** Inline, `$…$` is TeX, `**…**` is bold and backticks hold code. A line break starts a paragraph. */
export interface StepWords {
  title: string;
  predict: string;
  /** Each is an item of a numbered list. */
  try: string[];
  explain: string;
  answer: string;
  variants?: string[];
}

export interface LessonWords {
  title: string;
  audience: string;
  summary: string;
  opening: string;
  steps: Record<string, StepWords>;
  closing: string;
  /** For the teacher: the beliefs that the lesson is built to shake. */
  misconceptions: string;
}
