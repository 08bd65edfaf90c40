// A solution on its way to the compiler.
#pragma once

#include <optional>

#include "common/source/definitions.hpp"

namespace minmoves {

struct Language;

struct Listing {
  const Language* language = nullptr;
  std::string source;               // valid UTF-8, with its lines in place
  std::optional<Definition> entry;  // minMoves; without it, the file is a whole program or a helper
  std::optional<Definition> main;
  bool in_older_dialect = false;
  std::string note;  // for the report: which of several definitions is the entry
  // Why it is not judged, as when it is a stub. A syntax error is reported in its place.
  std::string objection = {};
  bool is_notebook = false;  // then a form feed ends each of its cells

  bool is_program() const { return !entry && objection.empty(); }
};

// What is compiled and run.
struct Adapted {
  std::string source;
  std::size_t lines_above = 0;     // how many of our lines stand before the user's first
  std::vector<std::string> added;  // our lines, which no message may quote
  std::string owner;               // the class of the entry, as the driver looks it up
  bool runs_itself = false;        // it reads input or tests itself when it is loaded
  std::vector<std::size_t> lines_within = {};  // those that begin where we broke one of the user's
};

// Changes a listing, and keeps each of its lines on one line.
class Editor {
 public:
  explicit Editor(const Listing& original);

  const Listing& listing;
  const Tokens tokens;
  Adapted adapted;

  // Replacements must not overlap.
  void replace(Range range, std::string text);
  void blank(Range range) { replace(range, ""); }
  void add_above(std::string line);
  void add_below(std::string line);

  // What several languages need.
  void drop_package();
  void wrap_bare_method();

  Adapted finish();

 private:
  struct Replacement {
    std::string_view old_text;
    std::string new_text;
  };
  std::vector<Replacement> replacements_;
  std::string above_, below_;
};

Adapted adapt(const Listing& listing);

// Spaces in the place of `part`, which is a view of `text`. Line breaks stay.
void blank_out(std::string& text, std::string_view part);

}  // namespace minmoves
