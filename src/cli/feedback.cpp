#include "cli/feedback.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <set>

#include "check/judge/report.hpp"
#include "cli/reproduction.hpp"
#include "common/text/quoting.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

// A row of a sheet is named only by its number, so its feedback goes by its student.
std::string short_name_of(const Solution& solution) {
  const std::string student = joined({solution.student, solution.id}, " ");
  if (solution.is_in_sheet && !student.empty()) return printable(replaced(student, "/", "_"));
  return fs::path(solution.name).filename();
}

// A compiler gives the whole path of a header, and a toolchain may lie in the teacher's home.
std::string without_teachers_paths(std::string text, const Solution& solution) {
  if (solution.own_files.kind != OwnFiles::none) {
    const fs::path folder = fs::absolute(solution.own_files.folder);
    for (const fs::path& spelling : {folder, fs::weakly_canonical(folder)})
      text = replaced(replaced(text, (spelling / "").string(), ""), spelling.string(), ".");
  }
  const char* const home = std::getenv("HOME");
  return home == nullptr || home[0] == 0 || home[1] == 0
             ? text
             : replaced(text, home + std::string("/"), "~/");
}

}  // namespace

std::string feedback_on(const Solution& solution, Report report, const CheckOptions& options) {
  const std::string name = solution.own_name.empty() ? "solution" : solution.own_name;
  rename_file(report, solution.file, std::string_view(name).substr(0, name.rfind(':')));
  std::string text = fmt::format("{}: {}\n{}", printable(name), name_of(report.ruling.verdict),
                                 report_in_full(report));
  text = without_teachers_paths(text, solution);
  if (!report.smallest) return text;

  CheckOptions of_author;
  of_author.timeout = options.timeout;
  of_author.memory_mb = options.memory_mb;
  of_author.seed = options.seed;
  of_author.command = options.command;
  if (solution.own_files.kind == OwnFiles::all) of_author.allowed = {"."};
  const std::string operand = !options.command.empty()    ? options.command
                              : solution.own_name.empty() ? "-"
                                                          : name;
  return text + '\n' + reproduction(report.lesson->failure, of_author, operand);
}

std::vector<std::string> feedback_folders_for(const std::vector<Solution>& solutions) {
  constexpr std::size_t longest = 240;  // a file system allows 255 bytes
  std::map<std::string, std::size_t> uses;
  for (const Solution& solution : solutions) ++uses[short_name_of(solution)];
  std::vector<std::string> folders;
  std::set<std::string> taken;
  for (const Solution& solution : solutions) {
    const std::string short_name = short_name_of(solution);
    const bool tells_it_apart = uses[short_name] == 1 || solution.is_in_sheet;
    const std::string wanted = tells_it_apart ? short_name : replaced(solution.name, "/", "_");
    const std::string stem =
        wanted.find_first_not_of('.') == npos ? "solution" : wanted.substr(0, longest);
    std::string folder = stem;
    for (int number = 2; !taken.insert(folder).second; ++number)
      folder = fmt::format("{} ({})", stem, number);
    folders.push_back(folder);
  }
  return folders;
}

}  // namespace minmoves
