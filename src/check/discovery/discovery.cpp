#include "check/discovery/discovery.hpp"

#include <fmt/format.h>

#include <span>

#include "check/discovery/answer_files.hpp"
#include "check/discovery/folder_search.hpp"
#include "check/discovery/submissions.hpp"
#include "common/files/folder.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

void read_operand(const std::string& name, const RecordOptions& options, Unzipper& zips,
                  Discovery& found) {
  if (const auto exported = exported_solution_named(name, zips))
    return found.solutions.push_back(*exported);
  const Result<Location> location = zips.locate({name, name});
  if (!location) return found.solutions.push_back({name, name, failed(location.error())});
  const std::string& path = location->path;
  const std::size_t known = found.solutions.size();
  const std::vector<std::string> files = files_under(path);
  const bool is_folder = files != std::vector{path};
  if (is_folder) {
    search(path, files, Place::anywhere, found);
  } else if (Input input(path, "check -"); is_answer_file(path, input)) {
    return read_answer_file(name, input, options, found);
  } else {
    for (Solution& solution : solutions_of_file(path, input))
      found.solutions.push_back(std::move(solution));
  }
  const fs::path folder = is_folder ? fs::path(path) : fs::absolute(path).parent_path();
  for (Solution& solution : std::span(found.solutions).subspan(known)) {
    if (path == "-") continue;
    const bool is_whole_file = solution.name == solution.file;
    if (is_whole_file) solution.own_files = {OwnFiles::helpers, folder};
    solution.own_name = fs::path(solution.name).filename();
    solution.name = location->name_of(solution.name);
    solution.file = location->name_of(solution.file);
  }
  for (std::string& program : found.programs_passed_over) program = location->name_of(program);
}

// The FILE of FILE:N, unless a file has that name itself.
std::optional<std::string> file_before_number(const std::string& name) {
  std::string_view file = name;
  std::error_code ignored;
  const bool has_number = !chop_while(file, is_digit).empty() && chop(file, ":");
  const bool may_be_file =
      file == "-" || fs::is_regular_file(file, ignored) || contains(file, ".zip/");
  return has_number && may_be_file && !fs::exists(name, ignored) ? std::optional(std::string(file))
                                                                 : std::nullopt;
}

}  // namespace

void discover(const std::string& name, const RecordOptions& options, Unzipper& zips,
              Discovery& found) {
  const std::optional<std::string> file = file_before_number(name);
  if (!file) return read_operand(name, options, zips, found);
  Discovery in_file;
  read_operand(*file, options, zips, in_file);
  const std::vector<Solution>& all = in_file.solutions;
  const auto named =
      std::find_if(all.begin(), all.end(), [&](const Solution& s) { return s.name == name; });
  const bool is_file_refused = all.front().name == *file && !all.front().listing;
  if (named != all.end() || is_file_refused) {
    found.solutions.push_back(named != all.end() ? *named : all.front());
  } else {
    found.solutions.push_back(
        {name, name,
         error("no solution has that name; the file has " + names_of(all, &Solution::name))});
  }
  found.forms_read.insert(found.forms_read.end(), in_file.forms_read.begin(),
                          in_file.forms_read.end());
}

}  // namespace minmoves
