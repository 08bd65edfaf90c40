#include "runner/discovery.hpp"

#include <set>

#include "files/folder.hpp"
#include "files/input.hpp"
#include "formats/sign.hpp"
#include "source/page.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

// test_a.py, a_test.go, ATest.java, a.spec.ts and the like.
bool is_test_file(const fs::path& file) {
  const std::string stem = file.stem();
  const std::string last_word = folded(stem.substr(stem.find_last_of("._-") + 1));
  const bool starts_so = stem.starts_with("test_") ||
                         (stem.starts_with("Test") && stem.size() > 4 && is_upper(stem[4]));
  return starts_so || is_listed(last_word, "test tests spec") || stem.ends_with("Test") ||
         stem.ends_with("Tests");
}

struct FileInFolder {
  std::string path;
  std::vector<Solution> solutions;
  bool has_sign = false;
  bool names_coordinates = false;

  bool defines_solver() const {
    const auto does = [](const Solution& s) {
      if (!s.draft) return s.draft.error().kind == Error::unreadable;
      return !is_of_other_problem(s.draft) && !s.draft->is_program();
    };
    return std::any_of(solutions.begin(), solutions.end(), does);
  }
  bool is_source() const { return syntax_named(extension_of(path)) != nullptr; }
  bool is_program() const {
    return std::any_of(solutions.begin(), solutions.end(),
                       [](const Solution& s) { return s.draft && s.draft->is_program(); });
  }
};

FileInFolder read_solutions(const std::string& path, bool is_in_folder, Discovery& found) {
  Input input(path);
  const auto text = input.whole();
  if (!text) {
    // Only under the name of a source file or a page might it have held a solution.
    Error why = text.error();
    if (syntax_named(extension_of(path)) == nullptr && !is_page(path)) why.kind = Error::not_text;
    return {path, {{path, path, failed(std::move(why))}}};
  }
  if (path == "-") found.piped_code = *text;
  return {path, solutions_in(path, *text), is_in_folder && has_sign(path),
          contains(*text, "sx") && contains(*text, "tx")};
}

// What a folder as a whole shows of its subject.
struct FolderSigns {
  std::set<fs::path> directories;  // that hold a sign of this problem
  bool is_mostly_programs = false;
};

FolderSigns signs_in(const std::vector<FileInFolder>& files) {
  FolderSigns signs;
  for (const FileInFolder& file : files) {
    if (file.has_sign) signs.directories.insert(fs::path(file.path).parent_path());
  }
  const auto programs =
      std::count_if(files.begin(), files.end(), std::mem_fn(&FileInFolder::is_program));
  const auto sources =
      std::count_if(files.begin(), files.end(), std::mem_fn(&FileInFolder::is_source));
  signs.is_mostly_programs = 2 * programs >= sources;
  return signs;
}

// Any program reads input, so one with no minMoves needs a sign that it is meant for this problem.
bool is_our_program(const FileInFolder& file, const FolderSigns& signs) {
  if (file.has_sign && !is_page(file.path)) return true;
  // With no sign anywhere, the folder may be one of submissions. Then its code is mostly programs.
  if (signs.directories.empty()) return file.names_coordinates || signs.is_mostly_programs;
  return file.names_coordinates && signs.directories.contains(fs::path(file.path).parent_path());
}

}  // namespace

void discover(const std::string& path, Discovery& found) {
  const std::vector<std::string> paths = files_under(path);
  std::vector<FileInFolder> files;
  files.reserve(paths.size());
  for (const std::string& file : paths) files.push_back(read_solutions(file, file != path, found));
  const auto is_solution_proper = [](const FileInFolder& file) {
    return file.defines_solver() && !is_test_file(file.path);
  };
  const bool has_solution_proper = std::any_of(files.begin(), files.end(), is_solution_proper);
  const FolderSigns signs = signs_in(files);

  const std::size_t known = found.solutions.size();
  for (const FileInFolder& file : files) {
    const bool is_ours =
        file.defines_solver() || (file.is_program() && is_our_program(file, signs));
    // A learner's only solution may well be called test.py.
    const bool is_test = is_test_file(file.path) && (has_solution_proper || !is_ours);
    if (file.path == path || (is_ours && !is_test)) {
      found.solutions.insert(found.solutions.end(), file.solutions.begin(), file.solutions.end());
    } else {
      ++found.files_passed_over;
      if (file.is_program() && !is_test) found.programs_passed_over.push_back(file.path);
    }
  }
  if (found.solutions.size() == known)
    found.solutions.push_back({path, path, error("the folder holds no solution")});
}

std::vector<Helper> helpers_beside(const Draft& draft, const fs::path& file) {
  const Language& language = *draft.language;
  std::set<fs::path> siblings;
  std::error_code ignored;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(fs::absolute(file).parent_path(), ignored)) {
    const std::string name = entry.path().filename();
    const bool has_plain_name =
        std::all_of(name.begin(), name.end(), [](char c) { return is_word(c) || c == '.'; });
    const bool is_candidate =
        extension_of(name) == language.extension && has_plain_name && name != file.filename();
    if (is_candidate && entry.is_regular_file(ignored) && !is_test_file(name))
      siblings.insert(entry.path());
  }

  std::vector<Helper> helpers;
  // A helper may need a helper in turn.
  for (std::size_t users = 0; users <= helpers.size(); ++users) {
    const std::string source = users == 0 ? draft.source : helpers[users - 1].draft.source;
    const Tokens user(source, *language.syntax);
    std::erase_if(siblings, [&](const fs::path& sibling) {
      Input input(sibling);
      const Draft helper = helper_draft(language, input.whole().value_or(""));
      const Tokens tokens(helper.source, *language.syntax);
      const std::string stem = sibling.stem();
      if (!solver_definitions(tokens).empty()) return true;
      const bool is_named = user.has("mod " + stem) || contains(source, '"' + stem + ".h");
      if (!is_named && !declares_name_for(tokens, user)) return false;
      helpers.push_back({sibling.filename(), helper});
      return true;
    });
  }
  return helpers;
}

}  // namespace minmoves
