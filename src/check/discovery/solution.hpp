// The solutions in a text.
#pragma once

#include "check/languages/entry_point.hpp"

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

// What --keep and --by ask for of a record, as text and in its order. Nothing for a member that is
// not there.
using KeptMembers = std::vector<std::optional<std::string>>;

struct Solution {
  std::string name;          // for the report: the file, or FILE:N where that holds several
  std::string file;          // what messages call it
  Result<Listing> listing;   // the error says why it cannot be judged
  bool is_delimited = true;  // if not, it is code in a page whose beginning or end is inferred
  std::string id = {};       // of the student, or of the record
  KeptMembers kept = {};
  std::string path = file;  // where it lies; this differs for a file from a zip
  // What its author calls it, within their own folder. Empty, if they have no such file.
  std::string own_name = {};
  OwnFiles own_files = {};
  bool is_lone_file = false;  // a submission by itself, among those of others
  std::string student = {};   // their name, where an export gives it
  std::string note = {};      // for the report, on how it was chosen
  bool is_in_sheet = false;   // then its name says nothing of its student

  // It has the solver, though perhaps in a state or a language that cannot be judged.
  bool defines_solver() const;
};

// The first few, between commas.
std::string names_of(const std::vector<Solution>& solutions, std::string Solution::*name);

// A harness's export or a class's sheet, which holds many answers.
bool has_name_of_answer_file(std::string_view file);

// One solution, or one for each definition of the solver in a page.
std::vector<Solution> solutions_in(const std::string& file, std::string_view text);
std::vector<Solution> solutions_in_page(const std::string& file, std::string_view text);

}  // namespace minmoves
