#include "check/discovery/folder_search.hpp"

#include <set>

#include "check/discovery/notebook.hpp"
#include "common/source/page.hpp"
#include "data/formats/sign.hpp"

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
  bool is_source() const { return is_source_file(path) || is_notebook(path, ""); }
  bool is_program() const {
    return std::any_of(solutions.begin(), solutions.end(),
                       [](const Solution& s) { return s.listing && s.listing->is_program(); });
  }
  bool is_page() const { return minmoves::is_page(path) || solutions.front().name != path; }
  bool is_stub() const { return minmoves::is_stub(solutions.front().listing); }
  bool is_real_solver() const {
    return defines_solver() && is_source() && !is_stub() && !is_backup(path) && !is_test_file(path);
  }
  bool only_returns_constant() const {
    const Result<Listing>& listing = solutions.front().listing;
    return listing && listing->entry && listing->entry->only_returns_constant;
  }
  bool only_calls_solver() const {
    if (defines_solver() || !is_program()) return false;
    return contains(folded(solutions.front().listing.value_or(Listing()).source), "minmoves");
  }
};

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

// Whether a file is no second solution beside a real solver.
bool yields_to_solver(const FileInFolder& file, Place place) {
  const bool is_leftover = file.is_stub() || is_backup(file.path) || file.is_page();
  return file.only_calls_solver() || (place == Place::submission && is_leftover);
}

}  // namespace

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
  const bool has_more_than_starter =
      std::any_of(files.begin(), files.end(), [](const FileInFolder& file) {
        return file.is_real_solver() && !file.only_returns_constant();
      });
  const FolderSigns signs = signs_in(files);

  const std::size_t known = found.solutions.size();
  for (const FileInFolder& file : files) {
    const bool is_ours =
        file.defines_solver() || (file.is_program() && is_our_program(file, signs));
    // A learner's only solution may well be called test.py.
    const bool is_test = is_test_file(file.path) && (has_solution_proper || !is_ours);
    const bool is_starter =
        place == Place::submission && has_more_than_starter && file.only_returns_constant();
    const bool yields = is_starter || (has_real_solver && yields_to_solver(file, place));
    if (is_ours && !is_test && !yields) {
      found.solutions.insert(found.solutions.end(), file.solutions.begin(), file.solutions.end());
    } else {
      ++found.files_passed_over;
      if (file.is_program() && !is_test && !yields) found.programs_passed_over.push_back(file.path);
    }
  }
  if (found.solutions.size() > known) return;
  // A document may hold one, which a person could still read.
  const bool has_document = std::any_of(files.begin(), files.end(), [](const FileInFolder& file) {
    const Result<Listing>& listing = file.solutions.front().listing;
    return !listing && listing.error().kind == Error::not_text;
  });
  found.solutions.push_back({folder, folder,
                             error("the folder holds no solution", 0,
                                   has_document ? Error::not_text : Error::other_problem)});
}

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

}  // namespace minmoves
