/* Keeps the solver's progress while the power is off. */
#ifndef STORE_H
#define STORE_H

#include <posname.h>

/* Finds the latest progress that is whole and of this deck, and says whether there is any. */
int store_load(posname_progress *progress, posname_progress_info *info);
void store_save(const posname_progress *progress);

#endif
