#include "check/discovery/submissions.hpp"

#include <fmt/format.h>

#include "check/discovery/folder_search.hpp"
#include "check/discovery/roster.hpp"
#include "common/files/folder.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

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

// The files of one student.
class Submission {
 public:
  Submission(Unzipper& zips, Discovery& found) : zips_(zips), found_(found) {}

  Result<Solution> solution_at(const Location& entry) {
    return zips_.locate(entry).and_then(std::bind_front(&Submission::solution_in, this));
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
    if (std::all_of(files.begin(), files.end(), is_empty))
      return error("it is empty", 0, Error::stub);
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
    auto solution = solution_at({folder.name_of(files[0]), files[0]});
    if (solution)
      solution->own_name = fs::path(files[0]).lexically_relative(folder.path) / solution->own_name;
    return solution;
  }

  Unzipper& zips_;
  Discovery& found_;
  int depth_ = 0;
};

// One folder of the export, whose entries are the submissions.
class ClassFolder {
 public:
  ClassFolder(const Archive& archive, const std::string& name_of_archive, std::string folder,
              Unzipper& zips)
      : archive_(archive),
        name_of_archive_(name_of_archive),
        folder_(std::move(folder)),
        zips_(zips),
        roster_(roster_of(archive.children_of(folder_))) {}

  const Roster& roster() const { return roster_; }

  std::string name_of(const Student& student) const {
    return (fs::path(name_of_archive_) / "").string() + folder_ + student.label;
  }

  Solution solution_of(Student student, Discovery& found) const {
    const std::string name = name_of(student);
    Result<Solution> inside = error("");
    try {
      read_receipt(student);
      inside = gathered(student).and_then([&](const std::string& path) {
        return Submission(zips_, found).solution_at({name, path});
      });
    } catch (const std::system_error& fault) {
      inside = error("its files cannot be read: " + fault.code().message());
    }
    Solution solution = inside ? *inside : Solution{name, name, failed(inside.error())};
    solution.name = name;
    solution.id = student.id;
    solution.student = student.name;
    solution.note = student.note;
    return solution;
  }

  // Opens a folder that lies around all the rest. Returns whether the class had any submission.
  bool add_solutions(Discovery& found) const {
    const auto count =
        std::count_if(roster_.students.begin(), roster_.students.end(),
                      [](const Student& student) { return !leads_out(student.label + '/'); });
    found.files_passed_over += roster_.indexes;
    if (!roster_.form.empty())
      found.forms_read.push_back(fmt::format("{} was read as {}.", name_of_archive_, roster_.form));
    for (const Student& student : roster_.students) {
      if (count == 1 && holds_the_class(student)) {
        within(student).add_solutions(found);
      } else {
        found.solutions.push_back(solution_of(student, found));
      }
    }
    return !roster_.students.empty();
  }

 private:
  ClassFolder within(const Student& student) const {
    return {archive_, name_of_archive_, folder_ + student.parts.front().entry, zips_};
  }

  // Of the only entry: whether it is a folder of submissions, and not one student's.
  bool holds_the_class(const Student& only) const {
    if (only.is_exported || !only.parts.front().entry.ends_with('/') || leads_out(only.label + '/'))
      return false;
    const Roster inner = within(only).roster_;
    if (inner.students.empty()) return false;
    // Zipping the folder `class` gives class.zip.
    const bool is_named_as_the_zip = !archive_.is_folder() && only.label == archive_.path().stem();
    if (is_named_as_the_zip || !inner.form.empty() || inner.indexes > 0) return true;

    const Result<std::string> path = gathered(only);
    if (!path) return true;
    const std::vector<std::string> files = files_under(*path);
    Discovery ignored;
    return std::count_if(files.begin(), files.end(), is_zip) > 1 ||
           !Submission(zips_, ignored).solution_at({only.label, *path});
  }

  // The path of the student's file or folder.
  Result<std::string> gathered(const Student& student) const {
    if (student.parts.empty()) return error("it has only the site's receipt, and no file");
    if (archive_.is_folder() && !student.is_exported)
      return archive_.path() / folder_ / student.label;
    const fs::path place = zips_.new_folder();
    Unpacked so_far;
    for (const auto& [entry, own_name] : student.parts) {
      const Result<> done = archive_.unpack(folder_ + entry, place / own_name, so_far);
      if (!done) return failed(done.error());
    }
    const std::string& lone_file = student.parts.front().own_name;
    return student.is_exported || lone_file.empty() ? place : place / lone_file;
  }

  // It begins with `Name: Ann Adams (aadams)`.
  void read_receipt(Student& student) const {
    if (student.receipt.empty()) return;
    const fs::path file = zips_.new_folder() / "receipt";
    Unpacked so_far;
    if (!archive_.unpack(folder_ + student.receipt, file, so_far)) return;
    Input input(file);
    std::string_view line = input.peek_line();
    const bool names_student = eat(line, "Name: ") && chop(line, ")") && contains(line, " (");
    if (!names_student) return;
    student.name = line.substr(0, line.rfind(" ("));
    student.id = line.substr(line.rfind(" (") + 2);
  }

  const Archive& archive_;
  const std::string& name_of_archive_;
  std::string folder_;
  Unzipper& zips_;
  Roster roster_;
};

}  // namespace

Result<> discover_each(const std::string& name, Unzipper& zips, Discovery& found) {
  const Result<Location> location = is_zip(name) ? Location{name, name} : zips.locate({name, name});
  const Result<Archive> archive =
      location.and_then([](const Location& at) { return Archive::open(at.path); });
  if (!archive)
    return error(
        fmt::format("--each takes a folder or a zip; {}: {}", name, archive.error().cause));
  if (!ClassFolder(*archive, name, "", zips).add_solutions(found))
    return error(name + " holds no submission");
  return {};
}

std::optional<Solution> exported_solution_named(const std::string& name, Unzipper& zips) {
  std::error_code ignored;
  fs::path around = name;
  while (around.has_relative_path() && !fs::exists(around, ignored)) around = around.parent_path();
  const Result<Archive> archive = Archive::open(around);
  if (around == name || !archive) return std::nullopt;
  const std::string name_of_archive = around;
  const fs::path folder = fs::path(name).lexically_relative(around).parent_path();
  const ClassFolder in_class(*archive, name_of_archive, (folder / "").string(), zips);
  for (const Student& student : in_class.roster().students) {
    Discovery found;
    if (student.is_exported && in_class.name_of(student) == name)
      return in_class.solution_of(student, found);
  }
  return std::nullopt;
}

}  // namespace minmoves
