// posname for C++17: decks of puzzles, and 1-bit screens. MIT OR Apache-2.0.
//
// posname.hpp includes this, and posname_deck.h says when each function fails.
#include "posname.hpp"

#if !defined(POSNAME_DECK_HPP) && defined(POSNAME_HAS_CPP17)
#define POSNAME_DECK_HPP

namespace posname {

using progress = posname_progress;
using screen = posname_screen;

enum class verdict : std::uint8_t {
    illegal = POSNAME_VERDICT_ILLEGAL,
    wrong = POSNAME_VERDICT_WRONG,
    unknown = POSNAME_VERDICT_UNKNOWN,
    right = POSNAME_VERDICT_RIGHT,
    solved = POSNAME_VERDICT_SOLVED,
};

/// What came of a move, and the opponent's reply, which has been played.
template <class Move>
struct answer {
    posname::verdict verdict;
    std::optional<Move> reply;
};

/// A deck's bytes, which it does not own. They must outlive it and every puzzle opened from it.
class deck {
  public:
    enum class game : std::uint8_t { go = POSNAME_DECK_GO, chess = POSNAME_DECK_CHESS, burr = POSNAME_DECK_BURR };
    struct label {
        deck::game game;
        std::string_view title;
        std::optional<std::uint16_t> rating;
    };

    /// Checks the whole deck.
    static result<deck> open(const void *bytes, std::size_t size) {
        posname_error error;
        if (posname_deck_check(bytes, size, &error) != POSNAME_OK) return error;
        return deck(bytes, size);
    }

    const void *data() const { return bytes_; }
    std::size_t size() const { return size_; }
    std::uint32_t count() const { return *detail::value<std::uint32_t>(posname_deck_count, bytes_, size_); }
    std::uint32_t identity() const { return *detail::value<std::uint32_t>(posname_deck_identity, bytes_, size_); }

    /// The first puzzle with this rating or a higher one, in a deck that is sorted by rating.
    result<std::uint32_t> find_rating(std::uint16_t rating) const {
        return detail::value<std::uint32_t>(posname_deck_find_rating, bytes_, size_, rating);
    }
    /// Checks saved progress, and says which puzzle it is of.
    result<posname_progress_info> inspect_progress(const progress &saved) const {
        return detail::value<posname_progress_info>(posname_progress_inspect, bytes_, size_, &saved);
    }
    result<label> inspect(std::uint32_t number) const {
        const auto raw = detail::value<posname_deck_label>(posname_deck_inspect, bytes_, size_, number);
        if (!raw) return raw.error();
        label found{static_cast<game>(raw->game), {raw->title, raw->title_length}, std::nullopt};
        if (raw->has_rating) found.rating = raw->rating;
        return found;
    }

  private:
    deck(const void *bytes, std::size_t size) : bytes_(bytes), size_(size) {}

    const void *bytes_;
    std::size_t size_;
};

namespace detail {

/// Tries a move, with the C function and the answer struct of either game.
template <class Raw, class Function, class Puzzle, class Move>
result<answer<Move>> try_move(Function function, Puzzle *puzzle, Move move) {
    const auto raw = plain<Raw>(function, puzzle, move);
    if (!raw) return raw.error();
    answer<Move> found{static_cast<verdict>(raw->verdict), std::nullopt};
    if (raw->has_reply) found.reply = raw->reply;
    return found;
}

}  // namespace detail

namespace go {

inline posname_status paint(std::string_view given, const screen &display, std::uint16_t first_row, void *pixels,
                            std::size_t size, const point *cursor = nullptr, const point *last_move = nullptr) {
    return posname_go_paint(detail::start(given), given.size(), cursor, last_move, &display, first_row, pixels, size,
                            nullptr);
}

/// The point that `paint` puts at a pixel of the display.
inline result<point> point_at(std::string_view given, const screen &display, std::uint16_t x, std::uint16_t y,
                              const point *cursor = nullptr) {
    return detail::value<point>(posname_go_point_at, detail::start(given), given.size(), cursor, &display, x, y);
}

/// A Go problem being played.
class puzzle {
  public:
    static result<puzzle> open(const deck &from, std::uint32_t number) {
        puzzle out;
        posname_error error;
        if (posname_go_puzzle_open(from.data(), from.size(), number, &out.raw_, &error) != POSNAME_OK) return error;
        return out;
    }
    /// `last` gets the verdict on the last move.
    static result<puzzle> resume(const deck &from, const progress &saved, verdict *last = nullptr) {
        puzzle out;
        posname_error error;
        if (posname_go_puzzle_resume(from.data(), from.size(), &saved, &out.raw_, reinterpret_cast<std::uint8_t *>(last),
                                     &error) != POSNAME_OK) {
            return error;
        }
        return out;
    }

    result<answer<point>> play(point move) { return detail::try_move<posname_go_answer>(posname_go_puzzle_play, &raw_, move); }
    result<point> hint() const { return detail::plain<point>(posname_go_puzzle_hint, &raw_); }
    posname_status take_back() { return posname_go_puzzle_take_back(&raw_); }
    posname_status restart() { return posname_go_puzzle_restart(&raw_); }
    /// Restarts, with the defence that the seed chooses.
    posname_status vary(std::uint32_t seed) { return posname_go_puzzle_vary(&raw_, seed); }
    result<std::uint32_t> defences() const { return detail::plain<std::uint32_t>(posname_go_puzzle_defences, &raw_); }
    progress save() const { return *detail::plain<progress>(posname_go_puzzle_save, &raw_); }

    posname_go_puzzle_info inspect() const { return *detail::plain<posname_go_puzzle_info>(posname_go_puzzle_inspect, &raw_); }
    posname_status board(const cells &shape, void *out, std::size_t size) const {
        return posname_go_puzzle_board(&raw_, &shape, out, size, nullptr);
    }
    /// The code of the problem as it was packed.
    result<code> name(form how = form::canonical) const {
        code out;
        posname_error error;
        if (posname_go_puzzle_code(&raw_, static_cast<std::uint32_t>(how), out.characters, sizeof out.characters,
                                   &out.map, &error) != POSNAME_OK) {
            return error;
        }
        return out;
    }
    posname_status paint(const screen &display, std::uint16_t first_row, void *pixels, std::size_t size,
                         const point *cursor = nullptr) const {
        return posname_go_puzzle_paint(&raw_, cursor, &display, first_row, pixels, size);
    }
    result<point> point_at(const screen &display, std::uint16_t x, std::uint16_t y, const point *cursor = nullptr) const {
        return detail::plain<point>(posname_go_puzzle_point_at, &raw_, cursor, &display, x, y);
    }

  private:
    puzzle() = default;
    posname_go_puzzle raw_;
};

}  // namespace go

namespace chess {

inline posname_status paint(const position &shown, const screen &display, std::uint16_t first_row, void *pixels,
                            std::size_t size, const posname_chess_marks *marks = nullptr) {
    return posname_chess_paint(&shown.raw(), marks, &display, first_row, pixels, size);
}

/// The square that `paint` puts at a pixel of the display.
inline result<std::uint8_t> square_at(const screen &display, std::uint16_t x, std::uint16_t y,
                                      const posname_chess_marks *marks = nullptr) {
    return detail::plain<std::uint8_t>(posname_chess_square_at, marks, &display, x, y);
}

/// A chess puzzle being played.
class puzzle {
  public:
    static result<puzzle> open(const deck &from, std::uint32_t number) {
        puzzle out;
        posname_error error;
        if (posname_chess_puzzle_open(from.data(), from.size(), number, &out.raw_, &error) != POSNAME_OK) return error;
        return out;
    }
    /// `last` gets the verdict on the last move.
    static result<puzzle> resume(const deck &from, const progress &saved, verdict *last = nullptr) {
        puzzle out;
        posname_error error;
        if (posname_chess_puzzle_resume(from.data(), from.size(), &saved, &out.raw_, reinterpret_cast<std::uint8_t *>(last),
                                        &error) != POSNAME_OK) {
            return error;
        }
        return out;
    }

    result<answer<move>> play(move tried) { return detail::try_move<posname_chess_answer>(posname_chess_puzzle_play, &raw_, tried); }
    result<move> hint() const { return detail::plain<move>(posname_chess_puzzle_hint, &raw_); }
    posname_status take_back() { return posname_chess_puzzle_take_back(&raw_); }
    posname_status restart() { return posname_chess_puzzle_restart(&raw_); }
    /// Restarts, with the defence that the seed chooses.
    posname_status vary(std::uint32_t seed) { return posname_chess_puzzle_vary(&raw_, seed); }
    result<std::uint32_t> defences() const { return detail::plain<std::uint32_t>(posname_chess_puzzle_defences, &raw_); }
    progress save() const { return *detail::plain<progress>(posname_chess_puzzle_save, &raw_); }

    posname_chess_puzzle_info inspect() const { return *detail::plain<posname_chess_puzzle_info>(posname_chess_puzzle_inspect, &raw_); }
    /// The position as it stands, and as it was packed.
    position now() const { return position(*detail::plain<posname_chess_position>(posname_chess_puzzle_position, &raw_)); }
    position problem() const { return position(*detail::plain<posname_chess_position>(posname_chess_puzzle_problem, &raw_)); }
    posname_status paint(const screen &display, std::uint16_t first_row, void *pixels, std::size_t size,
                         std::uint8_t cursor = POSNAME_SCREEN_NO_SQUARE, std::uint8_t selected = POSNAME_SCREEN_NO_SQUARE) const {
        return posname_chess_puzzle_paint(&raw_, cursor, selected, &display, first_row, pixels, size);
    }
    result<std::uint8_t> square_at(const screen &display, std::uint16_t x, std::uint16_t y) const {
        return detail::plain<std::uint8_t>(posname_chess_puzzle_square_at, &raw_, &display, x, y);
    }

  private:
    puzzle() = default;
    posname_chess_puzzle raw_;
};

}  // namespace chess

namespace burr {

/// A burr being taken apart.
class puzzle {
  public:
    static result<puzzle> open(const deck &from, std::uint32_t number) {
        puzzle out;
        posname_error error;
        if (posname_burr_puzzle_open(from.data(), from.size(), number, &out.raw_, &error) != POSNAME_OK) return error;
        return out;
    }
    static result<puzzle> resume(const deck &from, const progress &saved) {
        puzzle out;
        posname_error error;
        if (posname_burr_puzzle_resume(from.data(), from.size(), &saved, &out.raw_, &error) != POSNAME_OK) return error;
        return out;
    }

    name assembly() const { return *detail::bounded<POSNAME_BURR_NAME_SIZE>(posname_burr_puzzle_assembly, &raw_); }
    result<posname_burr_step> next_step() { return detail::plain<posname_burr_step>(posname_burr_puzzle_step, &raw_); }
    posname_status take_back() { return posname_burr_puzzle_take_back(&raw_); }
    posname_status restart() { return posname_burr_puzzle_restart(&raw_); }
    progress save() const { return *detail::plain<progress>(posname_burr_puzzle_save, &raw_); }

  private:
    puzzle() = default;
    posname_burr_puzzle raw_;
};

}  // namespace burr
}  // namespace posname

POSNAME_PLAIN_VALUE(posname_progress, std::string_view(reinterpret_cast<const char *>(it.bytes), sizeof it.bytes))

#endif
