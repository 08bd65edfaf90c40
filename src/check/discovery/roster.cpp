#include "check/discovery/roster.hpp"

#include <fmt/format.h>

#include <map>
#include <regex>
#include <set>

#include "check/discovery/folder_search.hpp"
#include "common/files/archive.hpp"
#include "common/files/folder.hpp"

namespace minmoves {
namespace {

// From "Mar 2, 2026 926 PM", a text that sorts by time.
std::string sortable_time(const std::string& time) {
  static const std::regex parts(R"((\w{3})\w* (\d+), (\d+) (\d{1,2}):?(\d\d)\D*([AP])M)");
  std::smatch part;
  std::regex_match(time, part, parts);
  const std::size_t month =
      std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find(part.str(1));
  return fmt::format("{} {:02} {:0>2} {} {:02}{}", part.str(3), month, part.str(2), part.str(6),
                     std::stoi(part.str(4)) % 12, part.str(5));
}

// $1, $2 and so on stand for the groups of the pattern. To know another site, add a row.
struct ExportForm {
  std::string_view form;
  const char* pattern;
  const char* key;    // the same for all entries of one student
  const char* label;  // for their row and their feedback
  const char* name;
  const char* id;
  const char* file;  // empty for a folder, and for a receipt
  const char* attempt = "";
  std::string (*sortable)(const std::string& attempt) = nullptr;
  // The site numbers all files, and adds -1 to a name that a student has used before.
  const char* number_of_file = "";
  std::string_view index = {};
};

constexpr ExportForm export_forms[] = {
    // Ann Adams_731_assignsubmission_file/, or Ann Adams_731_assignsubmission_file_a.py. Moodle
    // takes
    // feedback back only under such a name.
    {"Moodle's export", R"(((.+?)_(\d+)_assignsubmission_[a-z]+_?)(?:/|(.+)))", "$3", "$1", "$2",
     "$3", "$4"},

    // Lab 1_aadams_attempt_2026-03-02-14-05-09_a.py
    {"Blackboard's export", R"((.+)_([^_]+)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+)))", "$1_$2",
     "$1_$2", "$2", "$2", "$4", "$3"},

    // 4101-5520 - Ann Adams - Mar 2, 2026 926 PM/
    {"Brightspace's export",
     R"((\d+)-\d+ - (.+) - (\w{3,9} \d{1,2}, \d{4} \d{1,2}:?\d\d\D{0,3}[AP]M)(?:/| - (.+)))", "$1",
     "$1 - $2", "$2", "$1", "$4", "$3", sortable_time, "", "index.html"},

    // adamsann_LATE_4101_9002_a-1.py, or adamsann_4101_text.html
    {"Canvas's export", R"((.+?)(?:_LATE)?_(\d+)_(?:(\d{3,})_(.+)|((?:text|link)\.html)))", "$1_$2",
     "$1_$2", "$1", "$2", "$4$5", "", nullptr, "$3"},
};

// No file system has longer names, and std::regex takes stack for each byte.
constexpr std::size_t longest_name = 1000;

using Matches = std::map<std::size_t, std::smatch>;  // by the index of the entry

// Empty, unless the entries as a whole look like this form. People also write lab_1_101_ada.py.
Matches matches_of(const ExportForm& form, const std::vector<std::string>& entries) {
  const std::regex pattern(form.pattern);
  Matches matches;
  std::set<std::string> numbers_of_files;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    std::smatch match;
    if (entries[i].size() > longest_name || !std::regex_match(entries[i], match, pattern)) continue;
    const std::string number = match.format(form.number_of_file);
    if (!number.empty() && !numbers_of_files.insert(number).second) return {};
    matches[i] = match;
  }
  return 2 * matches.size() >= entries.size() ? matches : Matches();
}

// An import or a class finds a source file only under its own name.
void drop_counts_from_names(std::vector<Student::Part>& parts) {
  static const std::regex counted_name(R"((.+)-\d+(\.\w+))");
  for (Student::Part& part : parts) {
    const std::string plain = std::regex_replace(part.own_name, counted_name, "$1$2");
    const auto has_it = [&](const Student::Part& other) { return other.own_name == plain; };
    if (is_source_file(plain) && std::none_of(parts.begin(), parts.end(), has_it))
      part.own_name = plain;
  }
}

// `matches` are all of one student's.
Student student_of(const ExportForm& form, const std::vector<std::smatch>& matches) {
  std::map<std::string, std::vector<std::smatch>> attempts;
  for (const std::smatch& match : matches) {
    const std::string attempt = match.format(form.attempt);
    attempts[form.sortable != nullptr ? form.sortable(attempt) : attempt].push_back(match);
  }
  const std::vector<std::smatch>& last = attempts.rbegin()->second;
  const std::smatch& first = last.front();
  Student student{
      first.format(form.label), {}, true, first.format(form.id), first.format(form.name)};
  for (const std::smatch& match : last) {
    const Student::Part part{match.str(), match.format(form.file)};
    const bool is_receipt = part.own_name.empty() && !part.entry.ends_with('/');
    is_receipt ? void(student.receipt = part.entry) : student.parts.push_back(part);
  }
  if (*form.number_of_file != 0) drop_counts_from_names(student.parts);
  if (attempts.size() > 1) {
    student.note = fmt::format("the last of {} attempts was judged, that of {}", attempts.size(),
                               first.format(form.attempt));
  }
  return student;
}

}  // namespace

Roster roster_of(const std::vector<std::string>& all_entries) {
  Roster roster;
  std::vector<std::string> entries = all_entries;
  std::erase_if(entries, [](const std::string& entry) {
    return is_folder_of_a_tool(entry.substr(0, entry.find('/'))) && !leads_out(entry);
  });
  roster.indexes = std::erase(entries, "submission_metadata.yml");  // Gradescope's

  const ExportForm* form = std::begin(export_forms);
  Matches matches;
  while (form != std::end(export_forms) && (matches = matches_of(*form, entries)).empty()) ++form;
  if (!matches.empty()) roster.form = form->form;

  std::map<std::string, std::vector<std::smatch>> by_student;
  for (const auto& [index, match] : matches) by_student[match.format(form->key)].push_back(match);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::string& entry = entries[i];
    if (matches.contains(i)) {
      const auto own = by_student.extract(matches.at(i).format(form->key));
      if (!own.empty()) roster.students.push_back(student_of(*form, own.mapped()));
    } else if (!matches.empty() && entry == form->index) {
      ++roster.indexes;
    } else {
      const std::string label = entry.substr(0, entry.find('/'));
      roster.students.push_back({label, {{entry, entry.ends_with('/') ? "" : label}}});
    }
  }
  // A folder's slash takes no part in the order.
  std::stable_sort(roster.students.begin(), roster.students.end(),
                   [](const Student& a, const Student& b) { return a.label < b.label; });
  return roster;
}

}  // namespace minmoves
