#include "discovery/discovery.hpp"

#include <fmt/format.h>

#include <set>
#include <span>

#include "discovery/answer_files.hpp"
#include "files/folder.hpp"
#include "files/input.hpp"
#include "formats/sign.hpp"
#include "source/page.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

// a.py~, a.py.bak, a.orig.py and the like.
bool is_backup(const fs::path& file) {
  const std::string name = file.filename().string() + '.';
  return name.ends_with("~.") || contains_any(name, {".bak.", ".orig."});
}

struct FileInFolder {
  std::string path;
  std::vector<Solution> solutions;
  bool has_sign = false;
  bool names_coordinates = false;

  bool defines_solver() const {
    return std::any_of(solutions.begin(), solutions.end(), std::mem_fn(&Solution::defines_solver));
  }
  bool is_source() const { return is_source_file(path); }
  bool is_program() const {
    return std::any_of(solutions.begin(), solutions.end(),
                       [](const Solution& s) { return s.draft && s.draft->is_program(); });
  }
  bool is_page() const { return minmoves::is_page(path) || solutions.front().name != path; }
  bool is_stub() const { return minmoves::is_stub(solutions.front().draft); }
  bool is_real_solver() const {
    return defines_solver() && is_source() && !is_stub() && !is_backup(path) && !is_test_file(path);
  }
  bool only_calls_solver() const {
    if (defines_solver() || !is_program()) return false;
    return contains(folded(solutions.front().draft.value_or(Draft()).source), "minmoves");
  }
};

std::vector<Solution> solutions_of_file(const std::string& path, Input& input) {
  const auto text = input.whole();
  if (!text) {
    // Only under the name of a source file or a page might it have held a solution.
    Error why = text.error();
    if (syntax_named(extension_of(path)) == nullptr && !is_page(path)) why.kind = Error::not_text;
    return {{path, path, failed(std::move(why))}};
  }
  return solutions_in(path, *text);
}

FileInFolder file_in_folder(const std::string& path) {
  Input input(path);
  FileInFolder file{path, solutions_of_file(path, input), sign_of(path) == Sign::full};
  const std::string_view text = input.whole().value_or("");
  file.names_coordinates = contains(text, "sx") && contains(text, "tx");
  return file;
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

// A submission has one solution, so more is passed over in it than in any folder.
enum class Place { anywhere, submission };

// Whether a file is no second solution beside a real solver.
bool yields_to_solver(const FileInFolder& file, Place place) {
  const bool is_leftover = file.is_stub() || is_backup(file.path) || file.is_page();
  return file.only_calls_solver() || (place == Place::submission && is_leftover);
}

void search(const std::string& folder, const std::vector<std::string>& paths, Place place,
            Discovery& found) {
  std::vector<FileInFolder> files;
  files.reserve(paths.size());
  for (const std::string& path : paths) files.push_back(file_in_folder(path));
  const auto is_solution_proper = [](const FileInFolder& file) {
    return file.defines_solver() && !is_test_file(file.path);
  };
  const bool has_solution_proper = std::any_of(files.begin(), files.end(), is_solution_proper);
  const bool has_real_solver =
      std::any_of(files.begin(), files.end(), std::mem_fn(&FileInFolder::is_real_solver));
  const FolderSigns signs = signs_in(files);

  const std::size_t known = found.solutions.size();
  for (const FileInFolder& file : files) {
    const bool is_ours =
        file.defines_solver() || (file.is_program() && is_our_program(file, signs));
    // A learner's only solution may well be called test.py.
    const bool is_test = is_test_file(file.path) && (has_solution_proper || !is_ours);
    const bool yields = has_real_solver && yields_to_solver(file, place);
    if (is_ours && !is_test && !yields) {
      found.solutions.insert(found.solutions.end(), file.solutions.begin(), file.solutions.end());
    } else {
      ++found.files_passed_over;
      if (file.is_program() && !is_test && !yields) found.programs_passed_over.push_back(file.path);
    }
  }
  if (found.solutions.size() == known)
    found.solutions.push_back({folder, folder, error("the folder holds no solution")});
}

void read_operand(const std::string& path, const RecordOptions& options, Discovery& found) {
  const std::size_t known = found.solutions.size();
  const std::vector<std::string> files = files_under(path);
  const bool is_folder = files != std::vector{path};
  if (is_folder) {
    search(path, files, Place::anywhere, found);
  } else if (Input input(path, "check -"); is_answer_file(path, input)) {
    return read_answer_file(path, input, options, found);
  } else {
    for (Solution& solution : solutions_of_file(path, input))
      found.solutions.push_back(std::move(solution));
  }
  const fs::path folder = is_folder ? fs::path(path) : fs::absolute(path).parent_path();
  for (Solution& solution : std::span(found.solutions).subspan(known)) {
    const bool is_whole_file = solution.name == solution.file && path != "-";
    if (is_whole_file) solution.own_files = {OwnFiles::helpers, folder};
  }
}

std::string names_of(const std::vector<Solution>& solutions) {
  constexpr std::size_t most_shown = 4;
  std::string text = solutions.front().name;
  for (std::size_t i = 1; i < std::min(solutions.size(), most_shown); ++i)
    text += ", " + solutions[i].name;
  return solutions.size() > most_shown ? text + ", …" : text;
}

// The FILE of FILE:N, unless a file has that name itself.
std::optional<std::string> file_before_number(const std::string& path) {
  std::string_view file = path;
  std::error_code ignored;
  const bool has_number = !chop_while(file, is_digit).empty() && chop(file, ":");
  const bool is_so_meant = has_number && !fs::exists(path, ignored) &&
                           (file == "-" || fs::is_regular_file(file, ignored));
  return is_so_meant ? std::optional(std::string(file)) : std::nullopt;
}

// Hidden files and packages count too.
bool holds_several_files(const fs::path& folder) {
  std::size_t files = 0;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(
           folder, fs::directory_options::skip_permission_denied, ignored)) {
    if (!entry.is_directory(ignored) && ++files > 1) return true;
  }
  return false;
}

Solution submission_in(const std::string& entry, Discovery& found) {
  const auto refused = [&](const std::string& why) { return Solution{entry, entry, error(why)}; };
  std::error_code ignored;
  if (fs::is_other(entry, ignored)) return refused("it is not a file or a folder");
  std::vector<std::string> files = files_under(entry);
  const std::size_t links_out =
      std::erase_if(files, [&](const std::string& file) { return !is_inside(file, entry); });
  found.files_passed_over += links_out;
  if (files.empty() && links_out > 0) return refused("it holds only links that lead out of it");
  const auto is_empty = [&](const std::string& file) { return fs::is_empty(file, ignored); };
  if (std::all_of(files.begin(), files.end(), is_empty)) return refused("it is empty");
  const auto is_archive = [](const std::string& file) {
    return is_listed(folded(extension_of(file)), "zip tar gz tgz bz2 xz zst 7z rar jar");
  };
  if (std::all_of(files.begin(), files.end(), is_archive))
    return refused("it is an archive; unpack it first");

  Discovery inside;
  if (files.size() == 1) {
    // It is the solution, and says itself why it cannot be judged.
    Input input(files.front());
    inside.solutions = solutions_of_file(files.front(), input);
  } else {
    search(entry, files, Place::submission, inside);
  }
  found.files_passed_over += inside.files_passed_over;
  if (inside.solutions.size() > 1) {
    return refused(fmt::format("it holds {} solutions; check one by its name: {}",
                               inside.solutions.size(), names_of(inside.solutions)));
  }
  Solution solution = inside.solutions.front();
  solution.name = entry;
  solution.is_lone_file = solution.file == entry;
  if (holds_several_files(entry)) solution.own_files = {OwnFiles::all, entry};
  return solution;
}

}  // namespace

bool is_source_file(std::string_view path) {
  const Syntax* const syntax = syntax_named(extension_of(path));
  const bool is_rarer_header = is_listed(extension_of(path), "hh hxx inc inl ipp tpp");
  return is_rarer_header || (syntax != nullptr && !syntax->is_data);
}

bool is_test_file(const fs::path& file) {
  const std::string stem = file.stem();
  const std::string last_word = folded(stem.substr(stem.find_last_of("._-") + 1));
  const bool starts_so = stem.starts_with("test_") ||
                         (stem.starts_with("Test") && stem.size() > 4 && is_upper(stem[4]));
  return starts_so || is_listed(last_word, "test tests spec") || stem.ends_with("Test") ||
         stem.ends_with("Tests");
}

void discover(const std::string& path, const RecordOptions& options, Discovery& found) {
  const std::optional<std::string> file = file_before_number(path);
  if (!file) return read_operand(path, options, found);
  Discovery in_file;
  read_operand(*file, options, in_file);
  const std::vector<Solution>& all = in_file.solutions;
  const auto named =
      std::find_if(all.begin(), all.end(), [&](const Solution& s) { return s.name == path; });
  found.solutions.push_back(
      named != all.end()
          ? *named
          : Solution{path, path,
                     error("no solution has that name; the file has " + names_of(all))});
}

Result<> discover_each(const std::string& folder, Discovery& found) {
  std::set<std::string> entries;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, failure)) {
    if (!entry.path().filename().string().starts_with('.')) entries.insert(entry.path());
  }
  if (failure)
    return error(fmt::format("--each takes a folder; {}: {}", folder, failure.message()));
  if (entries.empty()) return error(folder + " holds no submission");
  for (const std::string& entry : entries) found.solutions.push_back(submission_in(entry, found));
  return {};
}

}  // namespace minmoves
