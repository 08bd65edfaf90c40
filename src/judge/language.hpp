// The languages that `check` runs.
#pragma once

#include <span>

#include "judge/source.hpp"

namespace minmoves {

// A solution on its way to the compiler. Changes keep every line on its number.
struct Draft {
  std::string source;
  std::string code;               // the source without comments and strings
  std::optional<Function> entry;  // minMoves; without it, the file is a whole program
  std::optional<Function> main;
};

struct Language {
  std::string_view name;
  std::string_view extension;  // of solutions/solution.EXT, and of the copy that is compiled
  std::string_view labels;     // other extensions, and labels of Markdown fences
  std::string_view marks;      // text, separated by '|', that shows a file to be in this language
  Syntax syntax;
  std::string_view package;  // Debian's
  std::string_view driver;   // in drivers/
  // Words between spaces. {memory} stands for the limit in MB, {mode} for "call" or "program", and
  // {owner} for the class of the entry point.
  std::string_view compile;
  std::string_view run;
  std::string_view second_try;  // a flag to compile with if the first try fails
  void (*adapt)(Draft&);        // ties the solution to the driver
};

std::span<const Language> languages();

// By an extension or a fence's label; null if there is none.
const Language* language_named(std::string_view label);

// By the look of the source; null if it fits none.
const Language* language_of(std::string_view source);

}  // namespace minmoves
