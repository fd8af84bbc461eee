// An item with its variations. The module reads the tree's text anew for each call.
/** @import * as Api from "./posname.d.ts" */
/** @import { AttemptFacts, Entries, NodeFacts, TreeFacts } from "./facts.d.ts" */
import { entries, marksAndStyle, string } from "./arguments.js";
import { call, PosnameError } from "./errors.js";
import * as native from "./native.js";
import { Value } from "./value.js";

/** @typedef {{text: string, options: Entries, nodes: TreeNode[]}} Source The nodes are by number. */

/** @implements {Api.Tree} */
export class Tree {
  /** @type {Source} */
  #source;

  /** @param {string} text @param {Api.ReadOptions} [options] */
  constructor(text, options) {
    this.#source = { text: string("text", text), options: entries(options), nodes: [] };
    /** @type {TreeFacts} */
    const facts = call(native.tree, text, this.#source.options);
    const { nodes } = this.#source;
    for (const node of facts.nodes) nodes[node.number] = new TreeNode(this.#source, node);

    this.value = new Value(facts.value);
    this.isProblem = facts.isProblem;
    this.tags = Object.fromEntries(facts.tags);
    this.faults = facts.faults.map((fault) => new PosnameError(fault));
    this.root = nodes[0];
    this.question = nodes[facts.question];
    this.lines = facts.lines.map(({ end, verdict }) => new Line(nodes[end], verdict));
  }

  write() {
    return call(native.write_tree, this.#source.text, this.#source.options);
  }
}

/** @implements {Api.Line} */
class Line {
  /** @param {TreeNode} end @param {Api.Mark} verdict */
  constructor(end, verdict) {
    this.end = end;
    this.verdict = verdict;
  }

  get moves() {
    const moves = [];
    for (let node = this.end; node.parent; node = node.parent) {
      if (node.move !== null) moves.push(node.move);
    }
    return moves.reverse();
  }
}

/** @implements {Api.TreeNode} */
class TreeNode {
  #source;
  #number;

  /** @param {Source} source @param {NodeFacts} facts */
  constructor(source, { number, parent, ply, move, comment, verdict }) {
    this.#source = source;
    this.#number = number;
    this.ply = ply;
    this.move = move;
    this.comment = comment;
    this.verdict = verdict;
    /** @type {TreeNode[]} */
    this.children = [];
    /** @type {TreeNode | null} */
    this.parent = parent === null ? null : source.nodes[parent];
    this.parent?.children.push(this);
  }

  position() {
    const { text, options } = this.#source;
    return new Value(call(native.node_position, text, options, this.#number));
  }

  /** @param {Api.Look} look */
  svg(look = {}) {
    const { text, options } = this.#source;
    return call(native.node_svg, text, options, this.#number, ...marksAndStyle(look));
  }

  /** @param {string} move @returns {Api.Attempt} */
  attempt(move) {
    const { text, options, nodes } = this.#source;
    /** @type {AttemptFacts} */
    const facts = call(native.attempt, text, options, this.#number, string("a move", move));
    return {
      verdict: facts.verdict,
      node: facts.node === null ? null : nodes[facts.node],
      reply: facts.reply === null ? null : nodes[facts.reply],
      reason: facts.reason,
    };
  }
}
