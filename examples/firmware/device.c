/* A puzzle device for the micro:bit. Each puzzle is only its name, kept in flash. */
#include <posname.h>
#include <string.h>

#include "board.h"

static const char GO_PROBLEM[] = "461GA-YZMMI.b.kill";
static const char CHESS_PROBLEM[] = "6k6ppp40R3K3"; /* White mates in one. */
static const char BURR[] = "50501135442002201133442622226060";

/* A real device would read these from its buttons. */
static const char *const CHESS_TRIES[] = {"Rb8", "R-R7", "a1a8"};

static char screen[512];
static char workspace[POSNAME_WORKSPACE_SIZE];

static void say(const char *first, const char *second) {
    console_write(first);
    console_write(second);
    console_write("\n");
}

static posname_status show_go_problem(void) {
    say("Go ", GO_PROBLEM);
    posname_status status = posname_go_draw(GO_PROBLEM, strlen(GO_PROBLEM), screen, sizeof screen, NULL);
    if (status == POSNAME_OK) say(screen, "");
    return status;
}

static const char *judge(posname_chess_position position, const char *name) {
    posname_chess_move move;
    posname_chess_info after;
    posname_status status = posname_chess_read_move(&position, name, strlen(name), &move, NULL);
    if (status == POSNAME_OK) status = posname_chess_play(&position, move, NULL);
    if (status == POSNAME_OK) status = posname_chess_inspect(&position, &after);
    if (status != POSNAME_OK) return posname_status_message(status);
    return after.in_check && after.move_count == 0 ? "mate!" : "legal, but no mate";
}

static posname_status play_chess_problem(void) {
    posname_chess_position position;
    say("Chess ", CHESS_PROBLEM);
    posname_status status = posname_chess_from_name(CHESS_PROBLEM, strlen(CHESS_PROBLEM), &position, NULL);
    if (status == POSNAME_OK) status = posname_chess_draw(&position, screen, sizeof screen, NULL);
    if (status != POSNAME_OK) return status;

    console_write(screen);
    for (size_t try = 0; try < sizeof CHESS_TRIES / sizeof *CHESS_TRIES; try++) {
        console_write(CHESS_TRIES[try]);
        say(": ", judge(position, CHESS_TRIES[try]));
    }
    return POSNAME_OK;
}

static posname_status give_burr_hint(void) {
    posname_burr_disassembly found;
    say("\nBurr ", BURR);
    posname_status status = posname_burr_draw(BURR, strlen(BURR), screen, sizeof screen, NULL);
    if (status == POSNAME_OK) {
        status = posname_burr_disassemble(BURR, strlen(BURR), workspace, sizeof workspace, &found, NULL);
    }
    if (status != POSNAME_OK) return status;

    console_write(screen);
    if (found.count == 0) {
        say("Hint: ", "it does not come apart");
        return POSNAME_OK;
    }
    const posname_burr_step first = found.steps[0];
    console_write("Hint: slide");
    for (int piece = 0; piece < 6; piece++) {
        if (first.pieces >> piece & 1) console_write((char[]){' ', (char)('1' + piece), '\0'});
    }
    say(" towards ", (char[]){first.forward ? '+' : '-', "xzy"[first.direction - 1], '\0'});
    return POSNAME_OK;
}

int main(void) {
    posname_status status = show_go_problem();
    if (status == POSNAME_OK) status = play_chess_problem();
    if (status == POSNAME_OK) status = give_burr_hint();
    if (status != POSNAME_OK) say("Error: ", posname_status_message(status));
    return status;
}
