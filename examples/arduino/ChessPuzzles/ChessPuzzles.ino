// Chess puzzles on the serial monitor. Send a move, such as Ra8 or a1a8, and a newline.
// For your own puzzles, replace puzzles.c: posname pack puzzles.pgn --as c -o puzzles.c
#include <posname.h>

extern "C" const unsigned char puzzles[];
extern "C" const size_t puzzles_size;

static posname_chess_puzzle puzzle;
static posname_chess_position position;
static uint32_t next_number;

static void show() {
    char picture[POSNAME_CHESS_PICTURE_SIZE];
    if (posname_chess_puzzle_position(&puzzle, &position) != POSNAME_OK) return;
    if (posname_chess_draw(&position, picture, sizeof picture, NULL) == POSNAME_OK) Serial.print(picture);
}

// Goes round the deck, past any puzzles of other games.
static void open_next() {
    uint32_t count = 0;
    posname_deck_count(puzzles, puzzles_size, &count, NULL);
    for (uint32_t tried = 0; tried < count; tried++) {
        if (posname_chess_puzzle_open(puzzles, puzzles_size, next_number++ % count, &puzzle, NULL) == POSNAME_OK) {
            return show();
        }
    }
    Serial.println("The deck has no chess puzzle.");
}

static void try_move(const char *text, size_t length) {
    posname_chess_move move;
    posname_chess_answer answer;
    posname_status status = posname_chess_read_algebraic(&position, text, length, &move, NULL);
    if (status == POSNAME_OK) status = posname_chess_puzzle_play(&puzzle, move, &answer);
    if (status != POSNAME_OK) {
        Serial.println(posname_status_message(status));
    } else if (answer.verdict == POSNAME_VERDICT_SOLVED) {
        Serial.println("Solved.");
        open_next();
    } else if (answer.verdict == POSNAME_VERDICT_RIGHT) {
        Serial.println("Right.");
        show();
    } else {
        Serial.println("Try again.");
        if (answer.verdict != POSNAME_VERDICT_ILLEGAL) posname_chess_puzzle_take_back(&puzzle);
    }
}

void setup() {
    Serial.begin(115200);
    while (!Serial) continue;
    open_next();
}

void loop() {
    static char typed[POSNAME_CHESS_MOVE_SIZE];
    static size_t length;
    const int key = Serial.read();
    if (key > ' ' && length < sizeof typed) {
        typed[length++] = static_cast<char>(key);
    } else if ((key == '\n' || key == '\r') && length > 0) {
        try_move(typed, length);
        length = 0;
    }
}
