// Included ahead of a C solution. See README.md.
#pragma once

#include <stdio.h>

#include "recorder.h"

// MM3609_BARE is for a file whose own names clash with the implicit ones.
#ifndef MM3609_BARE
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif
#endif

static FILE* mm3609_queries;
static FILE* mm3609_answers;  // unlike dprintf, a stream takes only one system call for each answer
static int mm3609_n[4];

static int mm3609_read(void) {
  if (mm3609_queries == NULL) {
    mm3609_queries = fdopen(3, "r");
    mm3609_answers = fdopen(4, "w");
    setvbuf(mm3609_answers, NULL, _IONBF, 0);
    fflush(stdout);
    setvbuf(stdout, NULL, _IONBF, 0);
    fprintf(mm3609_answers, "\n\036\037ready\n");
  }
  return fscanf(mm3609_queries, "%d %d %d %d", mm3609_n, mm3609_n + 1, mm3609_n + 2,
                mm3609_n + 3) == 4;
}

static void mm3609_write(long long answer) { fprintf(mm3609_answers, "\n\036\037=%lld\n", answer); }

// A macro, because the solution's parameters may be of any integer type.
#define MM3609_SERVE(solve)                                                                      \
  while (mm3609_read()) mm3609_write(solve(mm3609_n[0], mm3609_n[1], mm3609_n[2], mm3609_n[3])); \
  return 0
