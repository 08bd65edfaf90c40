// Which entries of a class's export are whose, by the names that each site gives them.
#pragma once

#include <string>
#include <vector>

namespace minmoves {

// What one row is about: a student's entries, or one entry of no known form.
struct Student {
  struct Part {
    std::string entry;     // a folder's ends in `/`
    std::string own_name;  // of a file, without what the site has added
  };

  std::string label;  // for the row
  std::vector<Part> parts;
  bool is_exported = false;
  std::string id = {};
  std::string name = {};
  std::string receipt = {};  // an entry in which the site tells of the submission
  std::string note = {};     // on earlier attempts
};

struct Roster {
  std::string_view form;  // such as "Moodle's export"; or empty
  std::vector<Student> students;
  std::size_t indexes = 0;  // the count of the site's own lists, which are no submissions
};

// From the names in one folder. Hidden ones are left out.
Roster roster_of(const std::vector<std::string>& all_entries);

}  // namespace minmoves
