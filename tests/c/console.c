#include <stdio.h>

#include "check.h"

void console_write(const char *string) { fputs(string, stderr); }
