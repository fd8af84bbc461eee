// posname for C++17: chess positions, moves and games. MIT OR Apache-2.0.
//
// posname.hpp includes this, and posname_chess.h says when each function fails.
#include "posname.hpp"

#if !defined(POSNAME_CHESS_HPP) && defined(POSNAME_HAS_CPP17)
#define POSNAME_CHESS_HPP

POSNAME_PLAIN_VALUE(posname_chess_move, it.from, it.to, it.promotion)
POSNAME_PLAIN_VALUE(posname_chess_packed, std::string_view(reinterpret_cast<const char *>(it.bytes), sizeof it.bytes))

namespace posname::chess {

using bitboards = posname_chess_bitboards;
using info = posname_chess_info;
using layout = posname_chess_layout;
using move = posname_chess_move;
using move_name = text<POSNAME_CHESS_MOVE_SIZE>;
using packed = posname_chess_packed;
using position_name = text<POSNAME_CHESS_NAME_SIZE>;
using state = posname_chess_state;

inline result<move_name> uci(move played) { return detail::bounded<POSNAME_CHESS_MOVE_SIZE>(posname_chess_uci, played); }

/// A checked position. The default is the usual start. Equal positions are those with one name.
class position {
  public:
    position() { posname_chess_start(&raw_); }
    /// Takes a struct that a function of posname.h has filled.
    explicit position(const posname_chess_position &filled) : raw_(filled) {}
    const posname_chess_position &raw() const { return raw_; }

    static result<position> from_name(std::string_view given) {
        return make(posname_chess_from_name, detail::start(given), given.size());
    }
    static result<position> from_fen(std::string_view given) {
        return make(posname_chess_from_fen, detail::start(given), given.size());
    }
    static result<position> from_address(std::string_view given) {
        return make(posname_chess_from_address, detail::start(given), given.size());
    }
    static result<position> from_bitboards(const bitboards &pieces, const state &rest) {
        return make(posname_chess_from_bitboards, &pieces, &rest);
    }
    /// `squares` is 64 bytes and `codes` is 13.
    static result<position> from_mailbox(const void *squares, const void *codes, const state &rest) {
        return make(posname_chess_from_mailbox, squares, codes, &rest);
    }
    /// Any layout, with cells of 1, 2 or 4 bytes. `a1` is its cell, and a2 is `rank_step` after it.
    template <class Cell, std::size_t Count>
    static result<position> from_cells(const Cell (&cells)[Count], std::uint32_t a1, std::int32_t rank_step,
                                       const Cell (&codes)[13], const state &rest) {
        return from_cells(cells, sizeof cells, layout{a1, rank_step, sizeof(Cell)}, codes, rest);
    }
    template <class Cell, std::size_t Count>
    static result<position> from_cells(const std::array<Cell, Count> &cells, std::uint32_t a1, std::int32_t rank_step,
                                       const std::array<Cell, 13> &codes, const state &rest) {
        return from_cells(cells.data(), Count * sizeof(Cell), layout{a1, rank_step, sizeof(Cell)}, codes.data(), rest);
    }
    template <class Cell, std::size_t Count>
    static result<position> from_cells(const std::array<Cell, Count> &cells, std::uint32_t a1, std::int32_t rank_step,
                                       const Cell (&codes)[13], const state &rest) {
        return from_cells(cells.data(), Count * sizeof(Cell), layout{a1, rank_step, sizeof(Cell)}, codes, rest);
    }
    static result<position> from_cells(const void *cells, std::size_t size, const layout &shape,
                                       const void *codes, const state &rest) {
        return make(posname_chess_from_cells, cells, size, &shape, codes, &rest);
    }
    static result<position> unpack(const packed &bytes) { return make(posname_chess_unpack, &bytes); }

    /// The same, for a position of Chess960 or of standard chess.
    static result<position> from_name_960(std::string_view given) {
        return make(posname_chess960_from_name, detail::start(given), given.size());
    }
    static result<position> from_fen_960(std::string_view given) {
        return make(posname_chess960_from_fen, detail::start(given), given.size());
    }
    static result<position> from_address_960(std::string_view given) {
        return make(posname_chess960_from_address, detail::start(given), given.size());
    }
    static result<position> unpack_960(const packed &bytes) { return make(posname_chess960_unpack, &bytes); }
    /// The position with the castling rights of these rooks, in place of its own.
    result<position> with_castling_rooks(std::uint64_t rooks) const {
        position changed = *this;
        posname_error error;
        if (posname_chess960_set_castling(&changed.raw_, rooks, &error) != POSNAME_OK) return error;
        return changed;
    }
    std::uint64_t castling_rooks() const { return *detail::plain<std::uint64_t>(posname_chess960_castling, &raw_); }

    position_name address() const { return *detail::bounded<POSNAME_CHESS_NAME_SIZE>(posname_chess_address, &raw_); }
    result<packed> pack() const { return detail::value<packed>(posname_chess_pack, &raw_); }
    position_name name() const { return *detail::bounded<POSNAME_CHESS_NAME_SIZE>(posname_chess_name, &raw_); }
    position_name fen() const { return *detail::bounded<POSNAME_CHESS_NAME_SIZE>(posname_chess_fen, &raw_); }
    std::uint64_t key64() const { return *detail::plain<std::uint64_t>(posname_chess_key64, &raw_); }
    info inspect() const { return *detail::plain<info>(posname_chess_inspect, &raw_); }
    std::string draw() const { return *detail::unbounded(posname_chess_draw, &raw_); }
    /// A proof in words that no game reaches the position, or "" if that is unknown.
    std::string unreachable() const { return *detail::unbounded(posname_chess_unreachable, &raw_); }

    std::vector<move> legal_moves() const {
        move listed[POSNAME_CHESS_MAX_MOVES];
        std::size_t count;
        posname_error error;
        if (posname_chess_legal_moves(&raw_, listed, POSNAME_CHESS_MAX_MOVES, &count, &error) == POSNAME_OK) {
            return std::vector<move>(listed, listed + count);
        }
        std::vector<move> moves(error.needed);
        posname_chess_legal_moves(&raw_, moves.data(), moves.size(), &count, nullptr);
        return moves;
    }
    result<std::uint16_t> index_of(move played) const {
        return detail::plain<std::uint16_t>(posname_chess_move_index, &raw_, played);
    }
    result<move> move_at(std::uint32_t index) const {
        return detail::plain<move>(posname_chess_move_at, &raw_, index);
    }
    result<move> read_move(std::string_view given) const {
        return detail::value<move>(posname_chess_read_move, &raw_, detail::start(given), given.size());
    }
    result<move_name> san(move played) const {
        return detail::bounded<POSNAME_CHESS_MOVE_SIZE>(posname_chess_san, &raw_, played);
    }
    result<move_name> descriptive(move played) const {
        return detail::bounded<POSNAME_CHESS_MOVE_SIZE>(posname_chess_descriptive, &raw_, played);
    }

    /// Plays a move, and gives the index that it had.
    result<std::uint16_t> play(move played) {
        return detail::plain<std::uint16_t>(posname_chess_play, &raw_, played);
    }
    result<std::uint16_t> play(std::string_view given) {
        result<move> played = read_move(given);
        return played ? play(*played) : played.error();
    }
    /// Plays a move and gives it back. With no index to find, these are much quicker.
    result<move> make_move(move played) {
        posname_error error{};
        if ((error.status = posname_chess_play(&raw_, played, nullptr)) != POSNAME_OK) return error;
        return played;
    }
    result<move> make_move(std::string_view algebraic) {
        return detail::value<move>(posname_chess_play_algebraic, &raw_, detail::start(algebraic), algebraic.size());
    }

    std::uint64_t polyglot_key() const { return *detail::plain<std::uint64_t>(posname_chess_polyglot_key, &raw_); }
    /// Plays a move, and gives the Polyglot key after it. `key` is the one before it.
    result<std::uint64_t> polyglot_play(move played, std::uint64_t key) {
        posname_error error{};
        if ((error.status = posname_chess_polyglot_play(&raw_, played, &key)) != POSNAME_OK) return error;
        return key;
    }
    result<std::uint16_t> polyglot_write_move(move played) const {
        return detail::plain<std::uint16_t>(posname_chess_polyglot_write_move, &raw_, played);
    }
    result<move> polyglot_read_move(std::uint16_t bits) const {
        return detail::plain<move>(posname_chess_polyglot_read_move, &raw_, bits);
    }

    friend bool operator==(const position &left, const position &right) { return left.name() == right.name(); }
    friend bool operator!=(const position &left, const position &right) { return !(left == right); }
    friend bool operator<(const position &left, const position &right) { return left.name() < right.name(); }

  private:
    template <class Function, class... Arguments>
    static result<position> make(Function function, Arguments... arguments) {
        auto filled = detail::value<posname_chess_position>(function, arguments...);
        if (!filled) return filled.error();
        return position(*filled);
    }

    posname_chess_position raw_;
};

/// Why `position::from_fen` refuses a FEN, or "" if it does not.
inline std::string explain_fen(std::string_view fen) {
    return *detail::unbounded(posname_chess_explain_fen, detail::start(fen), fen.size());
}
inline std::string explain_fen_960(std::string_view fen) {
    return *detail::unbounded(posname_chess960_explain_fen, detail::start(fen), fen.size());
}

/// Why a board was refused or could not be packed: the rule that it breaks, if the error has one.
inline const char *explain_board(const posname_error &error) {
    return error.rule ? posname_chess_rule_message(error.rule) : posname_status_message(error.status);
}

/// A starting position and the moves played from it.
struct game {
    position start;
    std::vector<move> moves;

    static result<game> from_address(std::string_view given) { return read(posname_chess_read_game, given); }
    static result<game> from_address_960(std::string_view given) { return read(posname_chess960_read_game, given); }

    result<std::string> address() const {
        return detail::unbounded(posname_chess_game_address, &start.raw(), moves.data(), moves.size());
    }

    friend bool operator==(const game &left, const game &right) { return left.start == right.start && left.moves == right.moves; }
    friend bool operator!=(const game &left, const game &right) { return !(left == right); }

  private:
    static result<game> read(decltype(posname_chess_read_game) *function, std::string_view given) {
        std::size_t count = given.size() / 2;  // Each move takes a slash and at least one more byte.
        std::vector<move> listed(count);
        posname_chess_position first;
        posname_error error;
        if (function(detail::start(given), given.size(), &first, listed.data(), count, &count, &error) != POSNAME_OK) {
            return error;
        }
        listed.resize(count);
        return game{position(first), std::move(listed)};
    }
};

}  // namespace posname::chess

POSNAME_HASH(posname::chess::position, it.key64())

#endif
