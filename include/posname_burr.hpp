// posname for C++17: six-piece burrs. MIT OR Apache-2.0.
//
// posname.hpp includes this, and posname_burr.h says when each function fails.
#include "posname.hpp"

#if !defined(POSNAME_BURR_HPP) && defined(POSNAME_HAS_CPP17)
#define POSNAME_BURR_HPP

namespace posname::burr {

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

}  // namespace posname::burr

POSNAME_PLAIN_VALUE(posname_burr_step, it.pieces, it.part, it.direction, it.forward, it.distance)
POSNAME_HASH(posname::burr::standard, it.view())

#endif
