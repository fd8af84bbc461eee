// Calls every function of posname_deck.hpp, on the deck that is its argument.
#include <cstdio>
#include <cstring>
#include <posname.hpp>

static int failures;
#define CHECK(condition) \
    if (!(condition)) std::fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition), failures++

using namespace posname;

static const screen PAPER = {64, POSNAME_SCREEN_ROWS, 0, 0, 0, 64, 64};
using frame = std::array<std::uint8_t, 64 * 64 / 8>;

static void go_problem(const deck &sample) {
    go::puzzle puzzle = *go::puzzle::open(sample, 0);
    frame one{}, other{};
    char board[4][6];
    CHECK(*puzzle.name() == "351-WZMM.b.kill" && puzzle.inspect().solver == POSNAME_GO_BLACK);
    CHECK(puzzle.board({4, 6, 6, 1, '.', 'X', 'O'}, board, sizeof board) == POSNAME_OK && board[0][3] == 'O');
    CHECK(puzzle.paint(PAPER, 0, one.data(), one.size()) == POSNAME_OK);
    CHECK(go::paint("461-UZUML--", PAPER, 0, other.data(), other.size()) == POSNAME_OK && one == other);
    const answer<go::point> first = *puzzle.play(*puzzle.hint());
    CHECK(first.verdict == verdict::right && first.reply && first.reply->column == 0);
    CHECK(puzzle.play(*puzzle.hint())->verdict == verdict::solved && !puzzle.hint());
    CHECK(puzzle.take_back() == POSNAME_OK && puzzle.restart() == POSNAME_OK);
    CHECK(go::puzzle::open(sample, 1).error().status == POSNAME_ERROR_ARGUMENT);
}

static void chess_puzzle(const deck &sample) {
    chess::puzzle puzzle = *chess::puzzle::open(sample, 1);
    frame one{}, other{};
    CHECK(puzzle.paint(PAPER, 0, one.data(), one.size()) == POSNAME_OK);
    CHECK(chess::paint(puzzle.now(), PAPER, 0, other.data(), other.size()) == POSNAME_OK && one == other);
    CHECK(puzzle.play({0, 8, 0})->verdict == verdict::wrong && puzzle.inspect().is_over);
    CHECK(puzzle.take_back() == POSNAME_OK && puzzle.play(*puzzle.hint())->verdict == verdict::solved);
    CHECK(puzzle.problem().name() == "6k6ppp40R3K3" && puzzle.restart() == POSNAME_OK);
}

static void burr_steps(const deck &sample) {
    burr::puzzle puzzle = *burr::puzzle::open(sample, 2);
    CHECK(puzzle.assembly() == "55551133140220226630440060666606" && puzzle.next_step()->pieces == 40);
    CHECK(puzzle.restart() == POSNAME_OK && puzzle.take_back() == POSNAME_ERROR_NO_MOVE);
}

static void defences_and_progress(const deck &sample) {
    go::puzzle problem = *go::puzzle::open(sample, 0);
    CHECK(*problem.defences() == 2 && problem.vary(1) == POSNAME_OK);
    CHECK((problem.play({0, 1})->reply == go::point{0, 2}));
    const progress saved = problem.save();
    verdict last = verdict::illegal;
    CHECK(go::puzzle::resume(sample, saved, &last)->save() == saved && last == verdict::right);
    CHECK(sample.inspect_progress(saved)->seed == 1 && !sample.inspect_progress({}));
    CHECK(chess::puzzle::resume(sample, saved).error().status == POSNAME_ERROR_ARGUMENT);

    chess::puzzle mate = *chess::puzzle::open(sample, 1);
    CHECK(*mate.defences() == 1 && mate.vary(5) == POSNAME_OK && mate.play(*mate.hint()));
    CHECK(chess::puzzle::resume(sample, mate.save(), &last)->now() == mate.now() && last == verdict::solved);
    burr::puzzle apart = *burr::puzzle::open(sample, 2);
    CHECK(apart.next_step() && apart.save() != saved);
    burr::puzzle resumed = *burr::puzzle::resume(sample, apart.save());
    CHECK(*resumed.next_step() == *apart.next_step());
    CHECK(sample.identity() == 0xE35B6335 && *sample.find_rating(601) == 2);
}

static void touches(const deck &sample) {
    CHECK((*go::puzzle::open(sample, 0)->point_at(PAPER, 58, 14) == go::point{0, 5}));
    CHECK((*go::point_at("461-UZUML--", PAPER, 5, 49) == go::point{3, 0}));
    CHECK(*chess::puzzle::open(sample, 1)->square_at(PAPER, 8, 63) == 1 && !chess::square_at(PAPER, 64, 0));
}

int main(int count, char **arguments) {
    char bytes[1024];
    std::FILE *file = count == 2 ? std::fopen(arguments[1], "rb") : nullptr;
    if (!file) return 2;
    const std::size_t size = std::fread(bytes, 1, sizeof bytes, file);
    std::fclose(file);

    CHECK(deck::open(bytes, size - 1).error().status == POSNAME_ERROR_MALFORMED);
    const deck sample = *deck::open(bytes, size);
    const deck::label label = *sample.inspect(1);
    CHECK(sample.count() == 7 && !sample.inspect(7) && !sample.inspect(0)->rating);
    CHECK(label.game == deck::game::chess && label.title == "Back rank" && label.rating == 600);
    go_problem(sample);
    chess_puzzle(sample);
    burr_steps(sample);
    defences_and_progress(sample);
    touches(sample);
    return failures > 0;
}
