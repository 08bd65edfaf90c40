// Included ahead of a C solution. See README.md.
#pragma once

#include <stdio.h>

#include "recorder.h"

// JUDGE_BARE is for a file whose own names clash with the implicit ones.
#ifndef JUDGE_BARE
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

static FILE* judge_queries;
static FILE* judge_answers;  // unlike dprintf, a stream takes only one system call for each answer
static int judge_n[4];

static int judge_read(void) {
  if (judge_queries == NULL) {
    judge_queries = fdopen(3, "r");
    judge_answers = fdopen(4, "w");
    setvbuf(judge_answers, NULL, _IONBF, 0);
    fflush(stdout);
    setvbuf(stdout, NULL, _IONBF, 0);
    fprintf(judge_answers, "\n\036\037ready\n");
  }
  return fscanf(judge_queries, "%d %d %d %d", judge_n, judge_n + 1, judge_n + 2, judge_n + 3) == 4;
}

static void judge_write(long long answer) { fprintf(judge_answers, "\n\036\037=%lld\n", answer); }

// A macro, because the solution's parameters may be of any integer type.
#define JUDGE_SERVE(solve)                                                                 \
  while (judge_read()) judge_write(solve(judge_n[0], judge_n[1], judge_n[2], judge_n[3])); \
  return 0
