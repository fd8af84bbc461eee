// The plain data that the module gives, which js/src writes.
import type * as Api from "./posname.d.ts";

/** The names and values of some options, by turns. */
export type Entries = unknown[] | undefined;

type Tags = [name: string, value: string][];

export type ErrorFacts = Omit<Api.PosnameError, "name">;

/** What the module throws. */
export type Refusal = ErrorFacts | { kind: "misuse"; message: string };

export interface ValueFacts extends Pick<Api.Value, "kind" | "address" | "toMove"> {
  warnings: ErrorFacts[];
  /** Text from which the module makes the value again. */
  literal: string;
}

export interface Cuttings {
  format: Api.Format;
  cuttings: { text: string; tags: Tags }[];
}

export interface TreeFacts {
  value: ValueFacts;
  isProblem: boolean;
  tags: Tags;
  faults: ErrorFacts[];
  /** Each comes after its parent. */
  nodes: NodeFacts[];
  question: number;
  lines: { end: number; verdict: Api.Mark }[];
}

export interface NodeFacts extends Pick<Api.TreeNode, "ply" | "move" | "comment" | "verdict"> {
  number: number;
  parent: number | null;
}

export interface AttemptFacts extends Pick<Api.Attempt, "verdict" | "reason"> {
  node: number | null;
  reply: number | null;
}

export interface PuzzleFacts extends Pick<
  Api.Puzzle,
  "index" | "game" | "title" | "rating" | "address" | "solver"
> {
  state: PuzzleState;
}

export interface PuzzleState extends Pick<Api.Puzzle, "verdict" | "isOver"> {
  saved: Uint8Array;
  position: ValueFacts;
  hint: string | null;
}
