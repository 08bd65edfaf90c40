#include "check/discovery/discovery.hpp"

#include <fmt/format.h>

#include <set>
#include <span>

#include "check/discovery/answer_files.hpp"
#include "check/discovery/folder_search.hpp"
#include "common/files/folder.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

// A file or a folder. The two differ for what comes from a zip.
struct Location {
  std::string name;  // as the user knows it
  std::string path;  // on disk

  // For a path that starts with this one.
  std::string name_of(std::string_view inner) const {
    return eat(inner, path) ? name + std::string(inner) : std::string(inner);
  }
};

// A zip is a folder, so a name may also lead through one, as class.zip/ada does.
Result<Location> location_of(const std::string& name, const std::string& start, Unzipper& zips) {
  fs::path path;
  bool is_in_zip = false;
  for (const fs::path& part : fs::path(start)) {
    path /= part;
    if (!is_zip(path)) continue;
    const Result<fs::path> folder = zips.unpacked(path);
    if (!folder) return failed(folder.error());
    path = *folder;
    is_in_zip = true;
  }
  return Location{name, is_in_zip ? path.string() : start};
}

void read_operand(const std::string& name, const RecordOptions& options, Unzipper& zips,
                  Discovery& found) {
  const Result<Location> location = location_of(name, name, zips);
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

std::string names_of(const std::vector<Solution>& solutions, std::string Solution::*name) {
  constexpr std::size_t most_shown = 4;
  std::string text = solutions.front().*name;
  for (std::size_t i = 1; i < std::min(solutions.size(), most_shown); ++i)
    text += ", " + solutions[i].*name;
  return solutions.size() > most_shown ? text + ", …" : text;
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

// One entry under --each.
class Submission {
 public:
  Submission(Unzipper& zips, Discovery& found) : zips_(zips), found_(found) {}

  Solution solution_of(const Location& entry) {
    Result<Solution> solution = location_of(entry.name, entry.path, zips_)
                                    .and_then(std::bind_front(&Submission::solution_in, this));
    if (!solution) return {entry.name, entry.name, failed(solution.error())};
    solution->name = entry.name;
    return *solution;
  }

 private:
  Result<std::vector<std::string>> files_of(const std::string& entry) {
    std::error_code ignored;
    if (fs::is_other(entry, ignored)) return error("it is not a file or a folder");
    std::vector<std::string> files = files_under(entry);
    const std::size_t links_out =
        std::erase_if(files, [&](const std::string& file) { return !is_inside(file, entry); });
    found_.files_passed_over += links_out;
    if (files.empty() && links_out > 0) return error("it holds only links that lead out of it");
    const auto is_empty = [&](const std::string& file) { return fs::is_empty(file, ignored); };
    if (std::all_of(files.begin(), files.end(), is_empty)) return error("it is empty");
    const auto is_other_archive = [](const std::string& file) {
      return is_listed(folded(extension_of(file)), "tar gz tgz bz2 xz zst 7z rar jar");
    };
    if (std::all_of(files.begin(), files.end(), is_other_archive))
      return error("it is an archive, and no zip; unpack it first");
    return files;
  }

  Result<Solution> solution_in(const Location& entry) {
    const auto files = files_of(entry.path);
    if (!files) return failed(files.error());
    Discovery inside;
    if (files->size() == 1) {
      // It is the solution, and says itself why it cannot be judged.
      Input input(files->front());
      inside.solutions = solutions_of_file(files->front(), input);
    } else {
      search(entry.path, *files, Place::submission, inside);
    }
    const auto may_be_solver = [](const Solution& s) { return s.listing || is_stub(s.listing); };
    const bool has_code =
        std::any_of(inside.solutions.begin(), inside.solutions.end(), may_be_solver);
    if (!has_code && std::any_of(files->begin(), files->end(), is_zip))
      return solution_in_zip(entry, *files);

    found_.files_passed_over += inside.files_passed_over;
    const bool is_lone_file = files->front() == entry.path;
    for (Solution& solution : inside.solutions) {
      const fs::path name = solution.name;
      solution.own_name = is_lone_file ? name.filename() : name.lexically_relative(entry.path);
    }
    if (inside.solutions.size() > 1) {
      return error(fmt::format("it holds {} solutions; check one by its name: {}",
                               inside.solutions.size(),
                               names_of(inside.solutions, &Solution::own_name)));
    }
    Solution& solution = inside.solutions.front();
    solution.file = entry.name_of(solution.file);
    solution.is_lone_file = is_lone_file;
    if (holds_several_files(entry.path)) solution.own_files = {OwnFiles::all, entry.path};
    return solution;
  }

  // A site puts what a student sent, which may be a zip, into a folder.
  Result<Solution> solution_in_zip(const Location& folder, std::vector<std::string> files) {
    constexpr int deepest = 3;
    if (++depth_ > deepest)
      return error("its zips lie within each other, more than the limit of 3 deep");
    found_.files_passed_over += std::erase_if(files, std::not_fn(is_zip));
    if (files.size() > 1)
      return error(fmt::format("it holds {} zips; check one by its name", files.size()));
    auto solution = location_of(folder.name_of(files[0]), files[0], zips_)
                        .and_then(std::bind_front(&Submission::solution_in, this));
    if (solution)
      solution->own_name = fs::path(files[0]).lexically_relative(folder.path) / solution->own_name;
    return solution;
  }

  Unzipper& zips_;
  Discovery& found_;
  int depth_ = 0;
};

Result<std::set<std::string>> entries_in(const Location& folder) {
  std::set<std::string> entries;
  std::error_code failure;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path, failure)) {
    if (!entry.path().filename().string().starts_with('.')) entries.insert(entry.path());
  }
  if (failure)
    return error(
        fmt::format("--each takes a folder or a zip; {}: {}", folder.name, failure.message()));
  if (entries.empty()) return error(folder.name + " holds no submission");
  // Zipping the folder `class` gives class.zip, with that one folder in it.
  const fs::path first = *entries.begin();
  const bool is_wrapped = entries.size() == 1 && is_zip(folder.name) &&
                          first.filename() == fs::path(folder.name).stem() &&
                          fs::is_directory(first);
  return is_wrapped ? entries_in({folder.name_of(first.string()), first}) : entries;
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

Result<> discover_each(const std::string& name, Unzipper& zips, Discovery& found) {
  const Result<Location> folder = location_of(name, name, zips);
  if (!folder) return error(name + ": " + folder.error().cause);
  const auto entries = entries_in(*folder);
  if (!entries) return failed(entries.error());
  for (const std::string& entry : *entries)
    found.solutions.push_back(Submission(zips, found).solution_of({folder->name_of(entry), entry}));
  return {};
}

}  // namespace minmoves
