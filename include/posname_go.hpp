// posname for C++17: Go codes, keys and moves. MIT OR Apache-2.0.
//
// posname.hpp includes this, and posname_go.h says when each function fails.
#include "posname.hpp"

#if !defined(POSNAME_GO_HPP) && defined(POSNAME_HAS_CPP17)
#define POSNAME_GO_HPP

namespace posname::go {

using cells = posname_go_cells;
using fields = posname_go_fields;
using info = posname_go_info;
using layout = posname_go_layout;
using point = posname_go_point;

inline constexpr point pass{POSNAME_GO_PASS, 0};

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

/// A board's key, with the map between its points and those under which a book keeps its moves.
struct key {
    std::uint64_t value;
    posname_go_map map;

    point to_code(point on_board) const { return *detail::plain<point>(posname_go_map_to_code, &map, on_board); }
    point to_board(point in_code) const { return *detail::plain<point>(posname_go_map_to_board, &map, in_code); }

    /// As for codes, the map plays no part in comparing.
    friend bool operator==(const key &left, const key &right) { return left.value == right.value; }
    friend bool operator!=(const key &left, const key &right) { return left.value != right.value; }
    friend bool operator<(const key &left, const key &right) { return left.value < right.value; }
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

inline result<key> key_of(const void *points, std::size_t size, const layout &shape, std::uint32_t edges,
                          const fields &extra = {}, form how = form::canonical) {
    key out;
    posname_error error;
    if (posname_go_key64(points, size, &shape, edges, &extra, static_cast<std::uint32_t>(how), &out.value, &out.map,
                         &error) != POSNAME_OK) {
        return error;
    }
    return out;
}

/// The key without its map.
inline result<std::uint64_t> key64(const void *points, std::size_t size, const layout &shape,
                                   std::uint32_t edges, const fields &extra = {},
                                   form how = form::canonical) {
    const result<key> found = key_of(points, size, shape, edges, extra, how);
    if (!found) return found.error();
    return found->value;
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

/// The code of a board whose cells have 1, 2 or 4 bytes. `size` is in bytes.
inline result<code> encode_cells(const void *board, std::size_t size, const cells &shape, std::uint32_t edges,
                                 const fields &extra = {}, form how = form::canonical) {
    code out;
    posname_error error;
    if (posname_go_encode_cells(board, size, &shape, edges, &extra, static_cast<std::uint32_t>(how),
                                out.characters, sizeof out.characters, &out.map, &error) != POSNAME_OK) {
        return error;
    }
    return out;
}

inline result<key> key_of_cells(const void *board, std::size_t size, const cells &shape, std::uint32_t edges,
                                const fields &extra = {}, form how = form::canonical) {
    key out;
    posname_error error;
    if (posname_go_key64_cells(board, size, &shape, edges, &extra, static_cast<std::uint32_t>(how), &out.value,
                               &out.map, &error) != POSNAME_OK) {
        return error;
    }
    return out;
}

inline result<std::uint64_t> key64_cells(const void *board, std::size_t size, const cells &shape, std::uint32_t edges,
                                         const fields &extra = {}, form how = form::canonical) {
    const result<key> found = key_of_cells(board, size, shape, edges, extra, how);
    if (!found) return found.error();
    return found->value;
}

/// The code's point for a move, which equivalent moves on a symmetric board share.
inline result<point> canonical_point(const void *board, std::size_t size, const cells &shape, std::uint32_t edges,
                                     point move, const fields &extra = {}, form how = form::canonical) {
    return detail::value<point>(posname_go_canonical_point, board, size, &shape, edges, &extra,
                                static_cast<std::uint32_t>(how), move);
}

inline result<info> decode_cells(std::string_view given, const cells &shape, void *board, std::size_t size) {
    posname_error error;
    if (posname_go_decode_cells(detail::start(given), given.size(), &shape, board, size, &error) != POSNAME_OK) {
        return error;
    }
    return inspect(given);
}

/// Where a problem has been laid: its fields on the board, and the map to its code's points.
struct laid {
    go::fields fields;
    posname_go_map map;
};

/// Lays a code on a whole board, where it keeps its name.
inline result<laid> lay(std::string_view given, const cells &shape, void *board, std::size_t size) {
    laid out;
    posname_error error;
    if (posname_go_lay(detail::start(given), given.size(), &shape, board, size, &out.fields, &out.map, &error) !=
        POSNAME_OK) {
        return error;
    }
    return out;
}

/// Plays a legal move for `state.to_move`, and gives the number of stones captured.
inline result<std::uint32_t> play(void *board, std::size_t size, const cells &shape, fields &state, point move,
                                  std::uint32_t edges = POSNAME_GO_EDGES_ALL) {
    return detail::value<std::uint32_t>(posname_go_play, board, size, &shape, edges, &state, move);
}

}  // namespace posname::go

POSNAME_PLAIN_VALUE(posname_go_point, it.row, it.column)
POSNAME_PLAIN_VALUE(posname_go_map, it.origin.row, it.origin.column, it.symmetry, it.swaps_colours)
POSNAME_PLAIN_VALUE(posname_go_fields, it.to_move, it.goal, it.rules, it.has_ko, it.has_ko ? it.ko.row : 0,
                    it.has_ko ? it.ko.column : 0)
POSNAME_HASH(posname::go::code, it.view())
POSNAME_HASH(posname::go::key, it.value)

#endif
