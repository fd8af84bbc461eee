// Runs the Arduino sketch on the host, with the standard streams as its serial port.
#include <cstdio>

static struct {
    void begin(long) {}
    explicit operator bool() const { return true; }
    int read() { return std::getchar(); }
    void print(const char *text) { std::fputs(text, stdout); }
    void println(const char *text) { std::puts(text); }
} Serial;

#include "../../examples/arduino/ChessPuzzles/ChessPuzzles.ino"

int main() {
    for (setup(); !std::feof(stdin);) loop();
}
