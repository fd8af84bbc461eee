// An engine's opening book, keyed by position, so that transpositions meet. An entry is a 64-bit
// key and move indices, which never change and so are safe to keep in a file.
#include <cstdio>
#include <map>
#include <posname.hpp>
#include <unordered_map>

namespace chess = posname::chess;

class opening_book {
  public:
    // Learns a line, given as an address with moves in any notation.
    bool learn(std::string_view line) {
        auto game = chess::game::from_address(line);
        if (!game) return false;
        chess::position position = game->start;
        for (chess::move move : game->moves) {
            auto &counts = entries_[position.key64()];
            counts[*position.play(move)]++;
        }
        return true;
    }

    void print_replies(const chess::position &position) const {
        auto entry = entries_.find(position.key64());
        if (entry == entries_.end()) {
            std::puts("  out of book");
            return;
        }
        for (auto [index, count] : entry->second) {
            // Two positions could share a key, so an index is checked like any input.
            if (auto move = position.move_at(index)) {
                std::printf("  %s in %d\n", position.san(*move)->c_str(), count);
            }
        }
    }

  private:
    std::unordered_map<std::uint64_t, std::map<std::uint16_t, int>> entries_;
};

int main() {
    opening_book book;
    for (const char *line : {
             "chess/d4/Nf6/c4/e6/Nc3/Bb4",
             "chess/c4/e6/Nc3/Nf6/d4/d5",
             "chess/P-Q4/P-K3/P-QB4/N-KB3/N-QB3/B-N5",
             "chess/e2e4/e7e5/g1f3/g8g6",
         }) {
        if (!book.learn(line)) std::printf("skipped %s: %s\n", line, posname::explain(line).c_str());
    }

    // During a game, the engine hands over its own bitboards.
    const chess::bitboards pieces = {
        {0x00ef10000c00f300, 0x0200200000040040, 0x2400000000000024, 0x8100000000000081,
         0x0800000000000008, 0x1000000000000010},
        {0x000000000c04f3fd, 0xbfef300000000000},
    };
    chess::state state{};
    state.black_to_move = 1;
    state.castling = 15;
    auto position = chess::position::from_bitboards(pieces, state);
    if (!position) {
        std::printf("%s\n", position.message());
        return 1;
    }
    std::printf("%s\n", position->name().c_str());
    book.print_replies(*position);
}
