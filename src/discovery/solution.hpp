// The solutions in a text.
#pragma once

#include "languages/entry_point.hpp"

namespace minmoves {

// The files that a solution may use, besides its own text.
struct OwnFiles {
  enum Kind {
    none,     // as a model's answer, or a block of a page
    helpers,  // the source files within `folder` that it names, or whose names it uses
    all,      // that are inside `folder`
  };
  Kind kind = none;
  std::string folder = {};
};

// What --keep asks for of a record, as text and in its order. Nothing for a member that is not
// there.
using KeptMembers = std::vector<std::optional<std::string>>;

struct Solution {
  std::string name;  // for the report: the file, or FILE:N where that holds several
  std::string file;
  Result<Draft> draft;       // the error says why it cannot be judged
  bool is_delimited = true;  // if not, it is code in a page whose beginning or end is inferred
  std::string id = {};       // of the record, for a model's answer
  KeptMembers kept = {};
  OwnFiles own_files = {};
  bool is_lone_file = false;  // a submission by itself, among those of others

  // It has the solver, though perhaps in a state or a language that cannot be judged.
  bool defines_solver() const;
};

// One solution, or one for each definition of the solver in a page.
std::vector<Solution> solutions_in(const std::string& file, std::string_view text);
std::vector<Solution> solutions_in_page(const std::string& file, std::string_view text);

}  // namespace minmoves
