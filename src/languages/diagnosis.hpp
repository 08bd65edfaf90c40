// From what a compiler or a runtime says to a ruling, in the user's terms.
#pragma once

#include "judge/verdict.hpp"
#include "languages/language.hpp"

namespace minmoves {

// The line that a message names in `file`, if it names any.
std::optional<std::size_t> line_named(std::string_view message, std::string_view file);

// Whether a line that is not indented has one of the alternatives. Indented ones quote the source.
bool reports_any(std::string_view text, std::string_view alternatives);

// The first version number in a text, if it has one.
std::optional<Version> version_in(std::string_view text);

class Diagnosis {
 public:
  // Messages call the solution `file`.
  Diagnosis(Draft draft, const Adapted& adapted, std::string file);

  // With the user's file and lines, without our lines, and with repeated frames folded.
  std::string in_users_terms(std::string_view text) const;

  // compile-error only if the solution is to blame, and else not-judged.
  Ruling of_compile_errors(std::string_view errors, std::optional<Version> installed) const;

  // Of the first error, since the later ones often only follow from it.
  bool is_of_syntax(std::string_view errors) const;
  bool is_on_users_line(std::string_view errors) const;

 private:
  std::optional<std::size_t> users_line(std::size_t line_of_copy) const;
  bool shows(const Lack& lack, std::string_view error_line) const;
  bool blames_users_line(std::string_view errors) const;

  Draft draft_;
  std::size_t lines_above_;
  std::vector<std::string> added_;
  std::string file_;
  std::string copy_;
};

}  // namespace minmoves
