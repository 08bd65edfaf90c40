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

std::string last_part_of(const std::string& name) {
  const std::string part = fs::path(name).filename();
  return part.find_first_not_of('.') == npos ? "solution" : part;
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
  for (const Solution& solution : solutions) ++uses[last_part_of(solution.name)];
  std::vector<std::string> folders;
  std::set<std::string> taken;
  for (const Solution& solution : solutions) {
    const std::string last_part = last_part_of(solution.name);
    const std::string wanted = uses[last_part] == 1 ? last_part : replaced(solution.name, "/", "_");
    const std::string stem =
        wanted.find_first_not_of('.') == npos ? last_part : wanted.substr(0, longest);
    std::string folder = stem;
    for (int copy = 2; !taken.insert(folder).second; ++copy)
      folder = fmt::format("{} ({})", stem, copy);
    folders.push_back(folder);
  }
  return folders;
}

}  // namespace minmoves
