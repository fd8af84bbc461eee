// posname for C++17: posname.h with string_view and value types. MIT OR Apache-2.0.
//
// It throws nothing of its own and works with -fno-exceptions. Only the functions that return a
// std::string or a std::vector allocate. posname.h says what each function does and when it fails.
#ifndef POSNAME_HPP
#define POSNAME_HPP

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "posname.h"

namespace posname {

/// A value, or the error that prevented it. Reading a value that is not there aborts.
template <class T>
class [[nodiscard]] result {
  public:
    result(T value) : value_(std::move(value)) {}
    result(const posname_error &error) : error_(error) {}

    explicit operator bool() const { return value_.has_value(); }
    const posname_error &error() const { return error_; }
    const char *message() const { return posname_status_message(error_.status); }

    const T &operator*() const & { return check(), *value_; }
    T &operator*() & { return check(), *value_; }
    T operator*() && { return check(), std::move(*value_); }
    const T *operator->() const { return &**this; }
    T *operator->() { return &**this; }

  private:
    void check() const {
        if (!value_) std::abort();
    }

    std::optional<T> value_;
    posname_error error_{};
};

/// Text of a bounded length, held by value. A view of it lasts only as long as it does.
template <std::size_t Size>
struct text {
    char characters[Size];

    const char *c_str() const { return characters; }
    std::string_view view() const { return characters; }
    std::string str() const { return characters; }
    operator std::string_view() const { return view(); }

    friend bool operator==(const text &left, std::string_view right) { return left.view() == right; }
    friend bool operator!=(const text &left, std::string_view right) { return left.view() != right; }
    friend bool operator<(const text &left, const text &right) { return left.view() < right.view(); }
};

namespace detail {

/// An empty view may have no address, which C would refuse.
inline const char *start(std::string_view view) { return view.empty() ? "" : view.data(); }

/// Calls a C function that ends with an output and an error.
template <class T, class Function, class... Arguments>
result<T> value(Function function, Arguments... arguments) {
    T out;
    posname_error error;
    if (function(arguments..., &out, &error) != POSNAME_OK) return error;
    return out;
}

/// Calls a C function that ends with an output, and has no more to say than its status.
template <class T, class Function, class... Arguments>
result<T> plain(Function function, Arguments... arguments) {
    T out;
    posname_error error{};
    if ((error.status = function(arguments..., &out)) != POSNAME_OK) return error;
    return out;
}

/// Calls a C function that ends with a buffer, its size and an error.
template <std::size_t Size, class Function, class... Arguments>
result<text<Size>> bounded(Function function, Arguments... arguments) {
    text<Size> out;
    posname_error error;
    if (function(arguments..., out.characters, Size, &error) != POSNAME_OK) return error;
    return out;
}

/// The same, for text of any length.
template <class Function, class... Arguments>
result<std::string> unbounded(Function function, Arguments... arguments) {
    char first[512];
    posname_error error;
    if (function(arguments..., first, sizeof first, &error) == POSNAME_OK) return std::string(first);
    if (error.status != POSNAME_ERROR_BUFFER) return error;
    std::string out(error.needed - 1, '\0');
    if (function(arguments..., out.data(), out.size() + 1, &error) != POSNAME_OK) return error;
    return out;
}

/// Gives a C function that begins with text and a workspace the usual workspace, on the stack.
template <class Function>
auto searching(Function function, std::string_view name) {
    return [=](auto... rest) {
        unsigned char workspace[POSNAME_WORKSPACE_SIZE];
        return function(start(name), name.size(), workspace, sizeof workspace, rest...);
    };
}

}  // namespace detail

/// The canonical spelling of any address.
inline result<std::string> canonicalise(std::string_view address) {
    return detail::unbounded(detail::searching(posname_address_canonicalise, address));
}

/// Why `canonicalise` refuses an address, or "" if it does not.
inline std::string explain(std::string_view address) {
    return *detail::unbounded(detail::searching(posname_address_explain, address));
}

/// The keys of a canonical address.
inline std::uint64_t key64(std::string_view address) {
    return *detail::plain<std::uint64_t>(posname_address_key64, detail::start(address), address.size());
}
inline posname_key128 key128(std::string_view address) {
    return *detail::plain<posname_key128>(posname_address_key128, detail::start(address), address.size());
}

namespace go {

using fields = posname_go_fields;
using info = posname_go_info;
using layout = posname_go_layout;
using point = posname_go_point;

enum class form : std::uint32_t {
    canonical = POSNAME_GO_FORM_CANONICAL,
    any_colour = POSNAME_GO_FORM_ANY_COLOUR,
    as_it_lies = POSNAME_GO_FORM_AS_IT_LIES,
};

/// A code, with the map between its points and those of the board that it came from.
struct code : text<POSNAME_GO_CODE_SIZE> {
    posname_go_map map;

    point to_code(point on_board) const { return *detail::plain<point>(posname_go_map_to_code, &map, on_board); }
    point to_board(point in_code) const { return *detail::plain<point>(posname_go_map_to_board, &map, in_code); }
};

/// The code of a board of `size` bytes. `edges` is made of `POSNAME_GO_EDGES_` bits.
inline result<code> encode(const void *points, std::size_t size, const layout &shape,
                           std::uint32_t edges, const fields &extra = {}, form how = form::canonical) {
    code out;
    posname_error error;
    if (posname_go_encode(points, size, &shape, edges, &extra, static_cast<std::uint32_t>(how),
                          out.characters, sizeof out.characters, &out.map, &error) != POSNAME_OK) {
        return error;
    }
    return out;
}

inline result<std::uint64_t> key64(const void *points, std::size_t size, const layout &shape,
                                   std::uint32_t edges, const fields &extra = {},
                                   form how = form::canonical) {
    std::uint64_t key;
    posname_error error;
    if (posname_go_key64(points, size, &shape, edges, &extra, static_cast<std::uint32_t>(how), &key,
                         nullptr, &error) != POSNAME_OK) {
        return error;
    }
    return key;
}

inline result<code> recode(std::string_view given, form how = form::canonical) {
    code out;
    posname_error error;
    if (posname_go_recode(detail::start(given), given.size(), static_cast<std::uint32_t>(how),
                          out.characters, sizeof out.characters, &out.map, &error) != POSNAME_OK) {
        return error;
    }
    return out;
}

inline result<info> inspect(std::string_view given) {
    return detail::value<info>(posname_go_inspect, detail::start(given), given.size());
}

/// Writes the grid into the top left of a board of `size` bytes, and gives the rest of the code.
inline result<info> decode(std::string_view given, const layout &shape, void *points, std::size_t size) {
    posname_error error;
    if (posname_go_decode(detail::start(given), given.size(), &shape, points, size, &error) != POSNAME_OK) {
        return error;
    }
    return inspect(given);
}

inline result<std::string> draw(std::string_view given) {
    return detail::unbounded(posname_go_draw, detail::start(given), given.size());
}

}  // namespace go

namespace chess {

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

}  // namespace chess

namespace burr {

using counts = posname_burr_counts;
using disassembly = posname_burr_disassembly;
using info = posname_burr_info;
using name = text<POSNAME_BURR_NAME_SIZE>;

/// An assembly's name, with how it was turned to get it.
struct standard : name {
    posname_burr_turn turn;
};

inline result<info> inspect(std::string_view assembly) {
    return detail::value<info>(posname_burr_inspect, detail::start(assembly), assembly.size());
}
inline result<std::uint32_t> level(std::string_view assembly) {
    return detail::value<std::uint32_t>(detail::searching(posname_burr_level, assembly));
}
inline result<standard> standardise(std::string_view assembly) {
    standard out;
    posname_error error;
    auto call = detail::searching(posname_burr_standardise, assembly);
    if (call(out.characters, sizeof out.characters, &out.turn, &error) != POSNAME_OK) return error;
    return out;
}
inline result<text<POSNAME_BURR_CODE_SIZE>> apart_code(std::string_view assembly) {
    return detail::bounded<POSNAME_BURR_CODE_SIZE>(detail::searching(posname_burr_apart_code, assembly));
}
inline result<text<POSNAME_BURR_AF_LINE_SIZE>> af_line(std::string_view assembly) {
    return detail::bounded<POSNAME_BURR_AF_LINE_SIZE>(detail::searching(posname_burr_af_line, assembly));
}
inline result<disassembly> disassemble(std::string_view assembly) {
    return detail::value<disassembly>(detail::searching(posname_burr_disassemble, assembly));
}
inline result<std::string> draw(std::string_view assembly) {
    return detail::unbounded(posname_burr_draw, detail::start(assembly), assembly.size());
}
inline result<std::string> draw_steps(std::string_view assembly) {
    return detail::unbounded(detail::searching(posname_burr_draw_steps, assembly));
}

inline result<name> pieces_name(const std::array<std::uint16_t, 6> &numbers, std::uint32_t length = 6) {
    return detail::bounded<POSNAME_BURR_NAME_SIZE>(posname_burr_pieces_name, numbers.data(), length);
}
inline result<counts> pieces_solve(std::string_view pieces) {
    return detail::value<counts>(detail::searching(posname_burr_pieces_solve, pieces));
}
inline result<name> pieces_assemble(std::string_view pieces, std::uint32_t index) {
    return detail::bounded<POSNAME_BURR_NAME_SIZE>(posname_burr_pieces_assemble, detail::start(pieces), pieces.size(), index);
}
inline result<std::string> pieces_draw(std::string_view pieces) {
    return detail::unbounded(posname_burr_pieces_draw, detail::start(pieces), pieces.size());
}

}  // namespace burr
}  // namespace posname

#include "posname_deck.hpp"

#endif
