// Made from api/src/requests and render/src/json/schema.rs by `UPDATE_BINDINGS=1 cargo test generated`.
// The records of `sudocube -f json`, as plain objects. Rows, columns and digits count from 1.

export type Candidate = [row: number, column: number, digit: number];

export type Outcome = "solved" | "stuck" | "ambiguous" | "contradiction" | "limit" | "unsound";

/** What the record of any puzzle has. */
export interface Head {
  /** A character a cell, with `.` for an empty one. */
  puzzle: string;
  /** The position, if it has pencil marks. */
  start?: string;
  source: string;
  /** The title or comment that came with the puzzle. */
  label?: string;
  /** The rules that were read from its prose and drawings, and what was not read. */
  reading?: string;
  /** The cause, where there is one to give. */
  message?: string;
  /** If the puzzle is not classic, its f-puzzles JSON. */
  rules?: Record<string, unknown>;
}

/** Stands in a list for a puzzle that cannot be read. */
export interface Invalid {
  puzzle: null;
  source: string;
  label?: string;
  outcome: "invalid";
  message: string;
}

/** An inference from one candidate, or group of them, to another. */
export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

/** A placement or some eliminations, with the reason. */
export interface Step {
  technique: string;
  place: Candidate[];
  eliminate: Candidate[];
  /** The blocks that prove it: `r1c2` is a cell, and `r1n5` digit 5 in row 1. */
  truths: string[];
  assumes_unique: boolean;
  rating: number;
  /** Why it holds, in the community's notation. */
  text: string;
  /** The same in plain sentences, under the option `words`. */
  words?: string;
  /** The line of the script that took it, as `human.pas:12`. */
  line?: string;
  /** Blocks to shade. */
  covers?: string[];
  /** The candidates that are `pattern`, `extra`, `on` or `off`. */
  roles?: Record<string, Candidate[]>;
  links?: Link[];
  /** For an assumption, the steps on the copy. */
  inner?: Step[];
  /** In a hint, the cells to highlight at its level. */
  highlight?: [row: number, column: number][];
  /** The position before it. Like `candidates`, only if the option `fields` names it. */
  board?: string;
  candidates?: string;
}

/** The results of a strategy. */
export interface Run {
  outcome: Outcome;
  /** If the outcome is `ambiguous`. */
  two_solutions?: [string, string];
  /** Where the run ended, a character a cell. */
  board: string;
  rating: number;
  /** The hardest step up to the first placement. */
  pearl: number;
  /** The first step. */
  diamond: number;
  grade: string | null;
  /** The number of steps of each name. */
  counts: Record<string, number>;
  /** The value of each number in the option `show`. */
  shown?: Record<string, number | null>;
}

/** The results of a strategy on a puzzle. */
export interface Rating extends Head, Run {}

/** A given, a cell's pencil marks, an item such as a cage, or a rule over the whole grid. */
export interface Clue {
  /** As a player would say it. */
  name: string;
  /** A rule over the whole grid has none. */
  cells: [row: number, column: number][];
}

/** A given or clue without which a broken puzzle has a solution. */
export interface Suspect extends Clue {
  /** Whether it then has exactly one. */
  unique: boolean;
  /** For a given, each digit that leaves exactly one solution in its place. */
  instead: number[];
}

/** A rating with its steps. */
export interface Report extends Rating {
  /** The version of this layout. */
  format: number;
  /** The pencil marks where the run ended: for each cell, each digit or `.`. */
  candidates: string;
  steps: Step[];
  /** If there is no solution. The likeliest come first. */
  suspects?: Suspect[];
  /** It holds `suspects` if their search was cut short. */
  incomplete?: string[];
}

/** What a player must put right. */
export interface Mistake {
  kind: "wrong_entry" | "erased_mark" | "stale_mark";
  cell: [row: number, column: number];
  /** That of a stale mark. */
  digit?: number;
}

/** A statement of a pattern, and the matches that it leaves. */
export interface StatementCount {
  line: number;
  text: string;
  /** The choices of the variables named so far that meet it and all before it. */
  matches: number;
  /** False if counting stopped early, so that there may be more. */
  complete: boolean;
}

/** How one body of a pattern fares. The last four fields divide the matches of its last statement. */
export interface BodyCounts {
  pattern: string;
  file: string;
  /** That of its `begin`. */
  line: number;
  statements: StatementCount[];
  give_a_step: number;
  rule_out_nothing: number;
  fewer_truths_suffice: number;
  /** Those with the truths of an earlier match. */
  same_truths: number;
}

/** The next step, or in `message` why there is none. */
export interface Hint<S = Step> extends Head {
  format: number;
  /** Below the level `step`, each has only its technique, its rating, its highlight and at `where` a text. */
  steps: S[];
  /** Whether each step builds on those before it. */
  sequence?: boolean;
  /** What the player must put right first. */
  mistakes?: Mistake[];
  /** If there is no solution. The likeliest come first. */
  suspects?: Suspect[];
  /** It holds `suspects` if their search was cut short. */
  incomplete?: string[];
  /** Under the option `why`, one for each body of each pattern. */
  why?: BodyCounts[];
}

/** The number of solutions. */
export interface Count extends Head {
  solutions: number;
  /** False if the count reached its limit or ran out of time. */
  complete: boolean;
  list?: string[];
}

/** A cage or a dot that leaves a puzzle exactly one solution. */
export interface Suggestion extends Clue {
  /** That of its kind in f-puzzles JSON. */
  key: string;
  /** What to add to the list under that key. */
  item: Record<string, unknown>;
}

/** What a setter asks of an unfinished puzzle. A list that does not apply is empty. */
export interface Draft extends Head {
  solutions: number;
  /** False if the count reached its limit or ran out of time. */
  complete: boolean;
  /** For each cell, row by row, the digits that it has in some solution. */
  possible: number[][];
  /** The candidates that the time ran out on, which may be possible too. */
  undecided: Candidate[];
  /** With several solutions, each given that leaves exactly one. */
  unique_by: Candidate[];
  /** With several, a few clues that each leave exactly one. */
  suggestions: Suggestion[];
  /** With one solution, each given or clue that can go by itself. */
  redundant: Clue[];
  /** With none, some that have no solution together, and none of which can be left out. */
  clash: Clue[];
  /** With none, the likeliest first. */
  suspects: Suspect[];
  /** The names of the fields that the time ran out on. */
  incomplete: string[];
}

/** A puzzle in another form. */
export interface Converted extends Head {
  converted: string;
}

/** A new puzzle. It has the results of a run if a strategy judged it. */
export interface Generated extends Head, Partial<Run> {
  solution: string;
  givens: number;
  /** Under the option `position`, the step to be found in `start`. */
  steps?: Step[];
}

/** What a script can give a technique. */
export interface Parameter {
  name: string;
  values: string;
}

/** A name that steps bear, with their least rating. */
export interface StepName {
  technique: string;
  rating: number;
}

/** An entry of the reference. */
export interface Technique {
  name: string;
  family: string;
  other_names: string[];
  description: string;
  parameters: Parameter[];
  steps: StepName[];
  assumes_unique: boolean;
  /** Positions in which it has a step. */
  examples: string[];
}

/** How many steps were accepted, and on what grounds. */
export interface Verified {
  /** The steps that follow from their truths. */
  proved: number;
  /** The uniqueness steps, which only agree with the one solution. */
  by_solution: number;
  /** Whether the trace starts from pencil marks, which nothing proves. */
  from_trusted_marks: boolean;
}

/** A script that comes with the package. */
export interface Bundled {
  name: string;
  summary: string;
  /** Whether it is a unit, which scripts use, rather than a strategy. */
  unit: boolean;
  text: string;
}

/** What one call of a script has cost. */
export interface ProfiledCall {
  call: string;
  column: number;
  file: string;
  hits: number;
  line: number;
  seconds: number;
  tries: number;
}

/** What came of one example of a script. */
export interface Tested {
  file: string;
  line: number;
  /** What it runs, unless that is the whole program. */
  call: string | null;
  passed: boolean;
  /** What stands after `gives` or `where`. */
  expected: string;
  /** The step that fits, or else all steps. For `where`, the outcome and the values of the condition's parts. */
  got: string[];
  /** What else there is to know, such as that the time ran out. */
  message?: string;
}

/** One difference between a script and the tuned one. */
export interface Change {
  kind: "dropped" | "moved" | "set" | "removed";
  /** In the old script. */
  line: number;
  /** What it has happened to, and how. */
  text: string;
}

/** A tuned script, with its figures before and after. */
export interface Tuned {
  /** The new script. */
  text: string;
  /** `time`, `size`, `rank correlation`, or the number as it was given. */
  goal: string;
  /** The goal's figure: seconds, calls, the correlation or the sum. */
  before: number;
  after: number;
  puzzles: number;
  solved_before: number;
  solved_after: number;
  calls_before: number;
  calls_after: number;
  /** How many of the puzzles that were solved get another rating. */
  ratings_changed: number;
  /** How many of them get another grade. */
  grades_changed: number;
  /** How many puzzles a fit has held out. */
  held_out: number;
  /** The correlation on those. */
  held_out_before: number | null;
  held_out_after: number | null;
  changes: Change[];
  /** The work: how often a puzzle was run, on average. */
  runs: number;
  /** Whether the search was stopped, so that this is only the best so far. */
  stopped: boolean;
  /** Why a fit has failed. The script then has its old constants. */
  failure: string | null;
  /** What to keep in mind about the new script. */
  warnings: string[];
}
