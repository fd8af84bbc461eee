/**
 * The canonical address of text that holds exactly one item, in any format.
 *
 * @example
 * name("1. e4 e5"); // "chess/8/13"
 * name("(;SZ[9]AB[cc]AW[dd])"); // "go/441---C-R"
 * @throws {PosnameError} If the text holds no item, several, or a bad one.
 */
export function name(text: string, options?: Options): string;

/**
 * The XXH3 hash of the address that {@link name} gives.
 *
 * @example
 * key("1. e4 e5") === key("chess/8/13"); // true
 */
export function key(text: string, options?: KeyOptions): bigint;

/**
 * Reads text that holds exactly one item. It throws as {@link name} does.
 *
 * @example
 * parse("chess/8/13").spell("san"); // "e4 e5"
 */
export function parse(text: string, options?: ReadOptions): Value;

/**
 * The items of a text, such as a file of PGN games. A bad item is given too, with its `error`.
 *
 * @example
 * read("1. e4 *\n\n1. d4 *").map((item) => item.address); // ["chess/8", "chess/6"]
 * @throws {PosnameError} If the text holds no item.
 */
export function read(text: string, options?: ReadOptions): Item[];

/**
 * How items are read and named. An unknown option or a bad value throws a `TypeError`.
 *
 * @example
 * name("1. e4 e5", { maxPly: 1 }); // "chess/8"
 */
export interface Options {
  /** Go: colours may be swapped. */
  anyColour?: boolean;
  /** Go: add the side to move where the input gives it, and a game's ko point. */
  toMove?: boolean;
  /** Go: add this goal, such as "kill". It implies `toMove`. */
  goal?: string | null;
  /** Go: add these rules, such as "japanese". "file" takes SGF's RU. */
  rules?: string | null;
  /** Go: read every item as this. */
  kind?: "game" | "problem" | null;
  /** Go: these edges, such as "top,left" or "all", and not the near ones. */
  edges?: string | null;
  /** Chess: a game's last position, not its moves. */
  final?: boolean;
  /** Chess: keep castling rights that only Chess960 allows, even if the input does not say so. */
  chess960?: boolean;
  /** Chess: another language's capitals for king, queen, rook, bishop and knight, as "KDTLS". */
  pieceLetters?: string | null;
  /** Games: stop after this many plies. */
  maxPly?: number | null;
  /** Burrs: the length of a bare LL string or of six bare numbers. */
  length?: number | null;
}

export interface KeyOptions extends Options {
  /** 64 unless you say otherwise. */
  bits?: 64 | 128;
  /** Gives the same bits as a signed number, as SQL's integers are. */
  signed?: boolean;
}

export interface ReadOptions extends Options {
  /** Read the text as this, whatever it looks like. */
  format?: Format;
}

export type Format =
  "sgf" | "diagram" | "pgn" | "xmpuzzle" | "list" | "table" | "gib" | "ngf" | "ugf" | "drawing";

/** The first two are for Go, the last two for burrs, and the rest for chess. */
export type Spelling =
  | "sgf"
  | "diagram"
  | "fen"
  | "placement"
  | "pgn"
  | "san"
  | "uci"
  | "descriptive"
  | "moves"
  | "apart-code"
  | "steps";

export type Side = "black" | "white";

/**
 * How a picture looks.
 *
 * @example
 * parse("chess/8").svg({ size: 200, link: "#" }).includes('href="#e7"'); // true
 */
export interface Look {
  /** The width in pixels. */
  size?: number;
  /** Whether the lines are named. By default they are in chess, and on a whole Go board. */
  coordinates?: boolean;
  /** Chess: the view from Black's side. */
  fromBlack?: boolean;
  /** Go: whether the side to move, the goal and the rules are under the board, as by default. */
  caption?: boolean;
  /** No colour, for print. */
  monochrome?: boolean;
  /** In chess "e4" or the arrow "e2e4". In Go "D16", the label "D16=A" or the arrow "D16-F17". */
  marks?: readonly string[];
  /** Makes each chess square or empty Go point a link, to this text followed by its name. */
  link?: string;
}

/**
 * Anything that has an address, lying as it was given. It never changes.
 *
 * @example
 * parse("1. e4").play("e5").play("Kt-KB3").address; // "chess/8/13/26"
 */
export interface Value {
  readonly kind: "go" | "chess-position" | "chess-game" | "burr-assembly" | "burr-pieces";
  readonly address: string;
  /** The 64-bit key of the address. */
  readonly key: bigint;
  /** In Go, this is known only if the address has it. */
  readonly toMove: Side | null;
  /** What the reader had to assume or drop. */
  readonly warnings: readonly PosnameError[];
  /** Writes it in a format of its game. */
  spell(spelling: Spelling): string;
  /** Draws it as one `<svg>` element, in which all text is escaped. */
  svg(look?: Look): string;
  /** Chess: the moves that can come next, in the order of their indices. */
  legalMoves(): LegalMove[];
  /** Chess: the next position or the longer game, after a move by its index or in any notation. */
  play(move: string | number): Value;
  /** The address. */
  toString(): string;
}

/**
 * @example
 * parse("chess").legalMoves()[8]; // { index: 8, san: "e4", uci: "e2e4", descriptive: "P-K4" }
 */
export interface LegalMove {
  readonly index: number;
  readonly san: string;
  readonly uci: string;
  readonly descriptive: string;
}

/**
 * One item of a text.
 *
 * @example
 * read('[White "Tal"] 1. e4 *')[0].tags.White; // "Tal"
 */
export interface Item {
  /** From 1, counting bad items too. */
  readonly number: number;
  /** A bad item has no address and no key. */
  readonly address: string | null;
  readonly key: bigint | null;
  readonly error: PosnameError | null;
  /** The item, with all that it needs to be read alone, such as its table's header. */
  readonly text: string;
  /** The PGN tags, the text properties of an SGF tree's first node, or a row's other cells. */
  readonly tags: Readonly<Record<string, string>>;
  /** A bad item throws its `error`. */
  value(): Value;
  /** A bad item throws its `error`, and a burr has no tree. */
  tree(): Tree;
}

/** What a file says of a line. */
export type Mark = "right" | "wrong" | "unmarked";

/**
 * A chess or Go item with its variations and comments. It never changes.
 *
 * @example
 * const tree = new Tree("(;AB[bb]AW[cd](;B[dd];W[cc])(;B[cc]C[Correct]))");
 * tree.lines.map((line) => line.verdict); // ["wrong", "right"]
 * tree.question.attempt("D16").reply?.move; // "W C17"
 */
export class Tree {
  /** Reads text that holds exactly one item. It throws as {@link name} does, and for a burr. */
  constructor(text: string, options?: ReadOptions);
  /** What names it: a chess game's main line, a Go game's last position, or a problem's start. */
  readonly value: Value;
  /** Whether its moves are a solution. */
  readonly isProblem: boolean;
  readonly tags: Readonly<Record<string, string>>;
  /** Why some variations were cut at a bad move. Places count from the start of the tree's text. */
  readonly faults: readonly PosnameError[];
  /** The start. */
  readonly root: TreeNode;
  /** Where the solver first moves: the root, or the node after the opponent's lead-in. */
  readonly question: TreeNode;
  /** Every way from the root to an end, the main line first. */
  readonly lines: readonly Line[];
  /** The whole tree, as SGF or PGN. */
  write(): string;
}

export interface Line {
  readonly moves: string[];
  readonly verdict: Mark;
  readonly end: TreeNode;
}

/** A position of a {@link Tree}, which has an example. */
export interface TreeNode {
  /** The move that led here: SAN in chess, and in Go its colour and point, as "B D16". */
  readonly move: string | null;
  /** The number of moves from the start. */
  readonly ply: number;
  /** The user's own text, which may hold markup. Show it with `textContent`. */
  readonly comment: string;
  /** The best of the lines that pass through it. */
  readonly verdict: Mark;
  readonly parent: TreeNode | null;
  readonly children: readonly TreeNode[];
  position(): Value;
  /** Draws the position, with its last move and the marks that the file gives. */
  svg(look?: Look): string;
  /** Tries a move here: "D16" or "pass" in Go, and in chess any notation. A bad name throws. */
  attempt(move: string): Attempt;
}

export interface Attempt {
  /** "unknown" if the rules allow the move, but the tree does not have it. */
  readonly verdict: Mark | "unknown" | "illegal";
  /** The move's node, and that of the opponent's answer, as far as the tree has them. */
  readonly node: TreeNode | null;
  readonly reply: TreeNode | null;
  /** Why it is illegal. */
  readonly reason: string | null;
}

/**
 * A file of puzzles, as `posname pack` makes it.
 *
 * @example
 * const puzzle = new Deck(file).open(1);
 * puzzle.title; // "Back rank"
 * puzzle.play("Ra8#"); // { verdict: "solved", reply: null }
 */
export class Deck {
  /** @throws {PosnameError} If the bytes are no deck, or are damaged. */
  constructor(file: Uint8Array | ArrayBuffer);
  /** The number of puzzles. */
  readonly length: number;
  /** Opens a puzzle, counting from 0, and plays its lead-in if it has one. */
  open(index: number): Puzzle;
  /** Opens a puzzle as it was saved, here or on a device. It refuses another deck's. */
  resume(saved: Uint8Array | ArrayBuffer): Puzzle;
}

/** "unknown" is for a move whose lines are unmarked or, in Go, that the deck does not have. */
export type Verdict = "wrong" | "unknown" | "right" | "solved";

/** A puzzle of a {@link Deck} being played. A burr has no moves to try, so it is over at once. */
export interface Puzzle {
  readonly index: number;
  readonly game: "go" | "chess" | "burr";
  /** The user's own text, which may hold markup. It is empty if the deck has none. */
  readonly title: string;
  readonly rating: number | null;
  /** The address of its start, before any lead-in. */
  readonly address: string;
  readonly solver: Side | null;
  /** The verdict on the solver's last move. Before any, it is "right". */
  readonly verdict: Verdict;
  /** Whether the line has ended, well or badly. */
  readonly isOver: boolean;
  position(): Value;
  /** Draws the position, with its last move. */
  svg(look?: Look): string;
  /** Plays a move, named as for {@link TreeNode.attempt}, and the reply. */
  play(move: string): Answer;
  /** The first right move, unless the line is over or has gone wrong. */
  hint(): string | null;
  /** Takes back the solver's last move with its reply, and says whether there was one. */
  takeBack(): boolean;
  /** Takes back every move. Another seed may choose another defence. */
  restart(seed?: number): void;
  /** 24 bytes, for {@link Deck.resume}. */
  save(): Uint8Array;
}

export interface Answer {
  /** An illegal move changes nothing. Once the line is over, every move is illegal. */
  readonly verdict: Verdict | "illegal";
  /** The opponent's move, which has been played: SAN, or a point such as "D16". */
  readonly reply: string | null;
}

/**
 * What is wrong with some input, and where. A wrong type or option throws a `TypeError` instead.
 *
 * @example
 * const [{ error }] = read("1. e4 e4");
 * [error?.kind, error?.line, error?.column, error?.ply]; // ["illegal", 1, 7, 2]
 */
export class PosnameError extends Error {
  private constructor();
  /** "internal" means that memory ran out, or that posname has a bug. Later calls still work. */
  readonly kind: "malformed" | "illegal" | "ambiguous" | "impossible" | "limit" | "internal";
  /** From 1, if the fault has a place in a text. Columns count code points. */
  readonly line: number | null;
  readonly column: number | null;
  /** From 1, if a chess move is at fault. */
  readonly ply: number | null;
  /** What an ambiguous chess move could be, in SAN. */
  readonly candidates: readonly string[];
}
