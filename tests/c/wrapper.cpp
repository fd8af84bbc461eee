// Calls every function of the C++ header. The vector tables go through C, in cases/.
#include <algorithm>
#include <cstdio>
#include <map>
#include <posname.hpp>
#include <set>
#include <unordered_map>
#include <unordered_set>

static int failures;
#define CHECK(condition) \
    if (!(condition)) std::fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition), failures++

using namespace posname;

static bool has(const std::string &whole, const char *part) { return whole.find(part) != whole.npos; }

static void addresses() {
    CHECK(*canonicalise("chess/e4/e5") == "chess/8/13");
    CHECK(canonicalise({}).error().status == POSNAME_ERROR_MALFORMED);
    CHECK(canonicalise("chess/e4/e4").error().ply == 2);
    CHECK(std::string_view(canonicalise("chess/e5").message()) == "the move is illegal");
    CHECK(has(explain("chess/N-B3"), "b1c3 or g1f3") && explain("chess").empty());
    CHECK(key64("chess/8") != key64("chess/9") && key128("chess/8").high != key128("chess/9").high);

    std::string shuffle = "chess";
    for (int round = 0; round < 100; round++) shuffle += "/Nf3/Nf6/Ng1/Ng8";
    const std::string canonical = *canonicalise(shuffle);
    CHECK(canonical.size() > 512 && canonical.back() != '\0');
    CHECK(*chess::game::from_address(shuffle)->address() == canonical);
}

static void go_codes() {
    const go::layout layout{1, 3, 3, '.', 'B', 'W'};
    const std::uint32_t corner = POSNAME_GO_EDGES_TOP | POSNAME_GO_EDGES_RIGHT;
    const go::code code = *go::encode("WBW", 3, layout, corner);
    CHECK(code == "131W" && code.to_code({0, 2}).column == 0 && code.to_board({0, 0}).column == 2);
    CHECK(*go::encode("WBW", 3, layout, corner, {}, go::form::any_colour) == "131P");
    CHECK(go::encode("W?W", 3, layout, corner).error().offset == 1);
    CHECK(*go::key64("WBW", 3, layout, corner) == key64("go/131W"));
    CHECK(*go::recode("351ga-yzmmi") == "461GA-YZMMI");
    CHECK(*go::draw("131W") == "+------\n| O X O\n");

    char board[4] = "...";
    CHECK(go::decode("131W.w", layout, board, 3)->fields.to_move == POSNAME_GO_WHITE);
    CHECK(std::string_view(board) == "WBW" && !go::inspect("13"));
}

static void go_boards() {
    int board[11][11];
    const go::cells shape = {11, 11, 11, sizeof(int), 0, 1, -1};
    go::laid problem = *go::lay("132P.w", shape, board, sizeof board);
    CHECK(*go::encode_cells(board, sizeof board, shape, POSNAME_GO_EDGES_PROBLEM) == "132P");
    CHECK(*go::key64_cells(board, sizeof board, shape, POSNAME_GO_EDGES_PROBLEM) == key64("go/132P"));
    CHECK(*go::play(board, sizeof board, shape, problem.fields, go::pass) == 0);
    CHECK(*go::play(board, sizeof board, shape, problem.fields, {1, 5}) == 1);
    CHECK(go::play(board, sizeof board, shape, problem.fields, {1, 5}).error().status == POSNAME_ERROR_ILLEGAL);
    CHECK(go::decode_cells("131W", shape, board, sizeof board)->columns == 3 && board[0][0] == -1);
}

/// Every first move goes into a book, and comes back out as a move on the board.
static void go_book() {
    const go::cells shape = {9, 9, 9, 1, 0, 1, 2};
    const std::uint32_t all = POSNAME_GO_EDGES_ALL;
    std::unordered_map<go::key, std::map<go::point, int>> book;
    std::unordered_set<go::code> after;
    const char empty[81] = {};
    const go::key start = *go::key_of_cells(empty, sizeof empty, shape, all);
    for (int at = 0; at < 81; at++) {
        book[start][*go::canonical_point(empty, sizeof empty, shape, all, {at / 9, at % 9})]++;
        char board[81] = {};
        board[at] = 1;
        const go::code code = *go::encode_cells(board, sizeof board, shape, all);
        const go::key key = *go::key_of(board, sizeof board, {9, 9, 9, 0, 1, 2}, all);
        CHECK(key != start && key.map == code.map && key.value == key64("go/" + code.str()));
        CHECK((key.to_board(code.to_code({1, 2})) == go::point{1, 2} && key.to_code(go::pass) == go::pass));
        after.insert(code);
    }
    CHECK((book[start].size() == 15 && after.size() == 15 && book[start][{2, 2}] == 4));
}

template <class Value>
static bool are_told_apart(const Value &one, const Value &other) {
    const Value copy = one;
    return one == copy && one != other && !(one == other) && (one < other) != (other < one) &&
           std::unordered_set<Value>{one, other, copy}.size() == 2 && std::set<Value>{one, other, copy}.size() == 2;
}

static void values() {
    const chess::position start, moved = *chess::position::from_address("chess/Nf3");
    const chess::position back = *chess::position::from_address("chess/Nf3/Nf6/Ng1/Ng8");
    CHECK(are_told_apart(start, moved) && (std::unordered_set<chess::position>{start, back}.size() == 1));
    CHECK(are_told_apart(*start.pack(), *moved.pack()) && are_told_apart(start.name(), moved.name()));
    CHECK(are_told_apart(chess::move{52, 60, POSNAME_CHESS_ROOK}, chess::move{52, 60, POSNAME_CHESS_QUEEN}));
    CHECK(are_told_apart(go::point{1, 2}, go::point{2, 1}) && are_told_apart(key128("chess"), key128("chess/8")));
    CHECK(are_told_apart(go::fields{1, 0, 0, 1, {1, 2}}, go::fields{1, 0, 0, 1, {1, 3}}));
    CHECK((go::fields{1, 0, 0, 0, {1, 2}} == go::fields{1, 0, 0, 0, {1, 3}}));
    CHECK(*chess::game::from_address("chess/e4") == *chess::game::from_address("chess/8") && chess::game{} != *chess::game::from_address("chess/8"));
}

static void chess_positions() {
    chess::position position;
    const chess::info info = position.inspect();
    CHECK(*chess::position::from_bitboards(info.bitboards, info.state) == position);
    CHECK(*chess::position::from_name(position.name()) == position);
    CHECK(position.key64() == key64("chess/" + position.name().str()));

    const chess::move knight = *position.read_move("Kt-KB3");
    CHECK(*position.index_of(knight) == 18 && position.legal_moves().at(18).to == knight.to);
    CHECK(*position.san(knight) == "Nf3" && *position.descriptive(knight) == "N-KB3");
    CHECK(*chess::uci(*position.move_at(18)) == "g1f3");
    CHECK(position.move_at(20).error().status == POSNAME_ERROR_ILLEGAL);

    CHECK(*position.play("e4") == 8 && !position.play("e4") && position != chess::position());
    CHECK(*chess::position::from_fen(position.fen()) == *chess::position::from_address("chess/8"));
    CHECK(has(position.draw(), "Black to move") && position.unreachable().empty());
    CHECK(has(chess::explain_fen("8/8/8/8/8/8/8/8 w - -"), "kings"));
    CHECK(*chess::game{}.address() == "chess");

    const std::string squares = "R...K" + std::string(55, '.') + "k...";
    chess::state state{};
    state.castling = POSNAME_CHESS_WHITE_QUEEN_SIDE;
    CHECK(chess::position::from_mailbox(squares.data(), ".PNBRQKpnbrqk", state)->name() == "4k51R3K3D");
}

static void chess_for_engines() {
    enum piece { none, king, rook, black_king = -1, black_rook = -2, other = 100 };
    const int codes[13] = {none, other, 101, 102, rook, 103, king, 104, 105, 106, black_rook, 107, black_king};
    int board[128] = {};
    board[0x04] = king, board[0x06] = board[0x07] = rook, board[0x74] = black_king;
    const chess::position plain = *chess::position::from_cells(board, 0, 16, codes, {});
    CHECK(plain.address() == "chess/4k55K1RR" && *chess::position::unpack(*plain.pack()) == plain);
    std::array<int, 128> cells;
    std::array<int, 13> names;
    std::copy_n(board, 128, cells.begin()), std::copy_n(codes, 13, names.begin());
    CHECK(*chess::position::from_cells(cells, 0, 16, names, {}) == plain);
    CHECK(*chess::position::from_cells(cells, 0, 16, codes, {}) == plain);
    board[0x70] = other;
    const posname_error error = chess::position::from_cells(board, 0, 16, codes, {}).error();
    CHECK(error.offset == 0x70 && has(chess::explain_board(error), "a pawn"));

    chess::position inner = *plain.with_castling_rooks(1 << 6);
    CHECK(inner.address() == "chess960/4k55K1RRC7" && inner.castling_rooks() == 1 << 6);
    CHECK(*chess::position::from_fen_960(inner.fen()) == inner && !chess::position::from_fen(inner.fen()));
    CHECK(*chess::position::from_name_960(inner.name()) == *chess::position::from_address_960(inner.address()));
    CHECK(*chess::position::unpack_960(*inner.pack()) == inner && !plain.with_castling_rooks(1));
    CHECK(has(chess::explain_fen_960("4k3/8/8/8/8/8/8/4K3 w G -"), "'G'"));
    CHECK(*chess::game::from_address_960("chess960/4k55K1RRC7/O-O")->address() == "chess960/4k55K1RRC7/5");
    CHECK(inner.make_move("O-O")->to == 6 && !inner.make_move(chess::move{0, 1, 0}));

    chess::position start;
    const chess::move e4 = *start.polyglot_read_move(0x031C);
    CHECK(*start.polyglot_write_move(e4) == 0x031C && chess::position().make_move(e4));
    CHECK(*start.polyglot_play(e4, start.polyglot_key()) == 0x823c9b50fd114196);
    CHECK(chess::position::from_fen("QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -")->legal_moves().size() > 256);
}

static void burrs() {
    const std::string_view l5 = "55551133140220226630440060666606";
    CHECK(burr::inspect(l5)->holes == 7 && *burr::level(l5) == 5);
    CHECK(*burr::standardise(l5) == "50501135442002201133442622226060");
    CHECK(*burr::apart_code(l5) == "3146 1124 * 316 1F13 *");
    CHECK(has(burr::af_line(l5)->str(), " 7 5S 5000 30 1 00 611 9 "));
    CHECK(burr::disassemble(l5)->outcome == POSNAME_BURR_SOLUTION);
    CHECK(has(*burr::draw(l5), "z = 3") && has(*burr::draw_steps(l5), "pieces 4 and 6"));

    const burr::name set = *burr::pieces_name({992, 992, 960, 928, 551, 256});
    CHECK(set == "256-551-928-960-992-992" && has(*burr::pieces_draw(set), "551"));
    CHECK(*burr::level(*burr::pieces_assemble(set, burr::pieces_solve(set)->hardest)) == 5);
}

int main() {
    addresses();
    go_codes();
    go_boards();
    go_book();
    values();
    chess_positions();
    chess_for_engines();
    burrs();
    return failures > 0;
}
