// From what a compiler or a runtime says to a ruling, in the user's terms.
#pragma once

#include "check/languages/builds.hpp"

namespace minmoves {

// Whether a line that is not indented has one of the alternatives. Indented ones quote the source.
bool reports_any(std::string_view text, std::string_view alternatives);

// The first version number in a text, if it has one.
std::optional<Version> version_in(std::string_view text);

class Diagnosis {
 public:
  // Messages call the solution `file`.
  Diagnosis(Listing listing, const Adapted& adapted, std::string file);

  // The ruling with what a compiler or a runtime said, and with the line that this names.
  Ruling quoting(Ruling ruling, std::string_view said) const;

  // Those about the user's own lines, each as "line 3: …".
  std::vector<std::string> warnings_in(std::string_view said) const;

  // compile-error only if the solution is to blame, and else not-judged.
  BuildError of_compile_errors(std::string_view said, std::optional<Version> installed) const;

 private:
  // With the user's file and lines, without our lines, and with repeated frames folded.
  std::string in_users_terms(std::string_view text) const;
  Ruling blame_for(std::string_view errors, std::optional<Version> installed) const;
  std::optional<std::size_t> users_line(std::size_t judged_line) const;
  bool shows(const ExcusableError& excuse, std::string_view error_line) const;
  std::set<std::size_t> users_lines_in(std::string_view errors) const;

  Listing listing_;
  std::size_t lines_above_;
  std::vector<std::size_t> lines_within_;
  std::vector<std::string> added_;
  std::string file_;
  std::string judged_file_;
};

}  // namespace minmoves
