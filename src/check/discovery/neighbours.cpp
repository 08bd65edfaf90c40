#include "check/discovery/neighbours.hpp"

#include <map>
#include <set>

#include "check/discovery/folder_search.hpp"
#include "common/files/folder.hpp"
#include "common/files/input.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

fs::path folder_around(const fs::path& file) { return fs::absolute(file).parent_path(); }

std::string code_in(const fs::path& file, const Language& language) {
  return helper_listing(language, Input(file).whole().value_or("")).source;
}

// Naming a file must not be enough to get a secret, or a classmate's solver.
bool may_be_helper(const fs::path& file, const Solution& solution) {
  const std::string& folder = solution.own_files.folder;
  std::error_code ignored;
  if (!fs::is_regular_file(file, ignored) || !is_inside(file, folder)) return false;
  const std::string name = fs::relative(file, folder);
  if (!is_source_file(name) || contains('/' + name, "/.")) return false;
  const Language& language = *solution.listing->language;
  const std::string code = code_in(file, language);
  return !solution.listing->entry || solver_definitions(Tokens(code, *language.syntax)).empty();
}

// The solution's file, and the helpers that it imports, directly or through others.
std::vector<fs::path> files_imported_by(const Solution& solution) {
  const Language& language = *solution.listing->language;
  std::vector<fs::path> files{fs::weakly_canonical(fs::absolute(solution.path))};
  for (std::size_t i = 0; i < files.size() && language.imports != nullptr; ++i) {
    const std::string code = i == 0 ? solution.listing->source : code_in(files[i], language);
    for (const std::string& name : language.imports(Tokens(code, *language.syntax))) {
      for (const fs::path& base : {files[i].parent_path(), folder_around(solution.path)}) {
        if (!may_be_helper(base / name, solution)) continue;
        const fs::path file = fs::canonical(base / name);
        if (std::find(files.begin(), files.end(), file) == files.end()) files.push_back(file);
      }
    }
  }
  return files;
}

}  // namespace

std::vector<fs::path> own_paths_of(const Solution& solution) {
  if (solution.own_files.kind == OwnFiles::none) return {};
  if (solution.own_files.kind == OwnFiles::all) return {fs::absolute(solution.own_files.folder)};
  std::vector<fs::path> paths = files_imported_by(solution);
  // Installed packages are looked for in each folder above the file.
  const std::string_view packages = solution.listing->language->package_folder;
  for (fs::path above = paths.front(); !packages.empty() && above.has_relative_path();)
    paths.push_back((above = above.parent_path()) / packages);
  return paths;
}

std::vector<Helper> helpers_beside(const Listing& listing, const Solution& solution) {
  const fs::path file = solution.path;
  const Language& language = *listing.language;
  std::set<fs::path> siblings;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_around(file), ignored)) {
    const std::string name = entry.path().filename();
    const bool has_plain_name =
        std::all_of(name.begin(), name.end(), [](char c) { return is_word(c) || c == '.'; });
    const bool is_candidate =
        extension_of(name) == language.extension && has_plain_name && name != file.filename();
    if (is_candidate && entry.is_regular_file(ignored) && !is_test_file(name) &&
        is_inside(entry, solution.own_files.folder))
      siblings.insert(entry.path());
  }

  std::vector<Helper> helpers;
  // A helper may need a helper in turn.
  for (std::size_t users = 0; users <= helpers.size(); ++users) {
    const std::string source = users == 0 ? listing.source : helpers[users - 1].listing.source;
    const Tokens user(source, *language.syntax);
    std::erase_if(siblings, [&](const fs::path& sibling) {
      Input input(sibling);
      const Listing helper = helper_listing(language, input.whole().value_or(""));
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

std::vector<std::vector<std::size_t>> groups_of_equals(const std::vector<Solution>& solutions) {
  using Code = std::tuple<const Language*, std::string_view, std::size_t, bool, bool>;
  std::map<Code, std::size_t> group_with;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    const Solution& solution = solutions[i];
    const Result<Listing>& listing = solution.listing;
    std::size_t group = groups.size();
    if (listing && solution.own_files.kind == OwnFiles::none) {
      const Code code(listing->language, listing->source, listing->entry ? listing->entry->line : 0,
                      solution.is_delimited, solution.is_lone_file);
      group = group_with.try_emplace(code, group).first->second;
    }
    // A job for each blank answer would cost more than all the rest.
    if (!listing)
      group = group_with
                  .try_emplace({nullptr, listing.error().cause, listing.error().kind, false, false},
                               group)
                  .first->second;
    if (group == groups.size()) groups.emplace_back();
    groups[group].push_back(i);
  }
  return groups;
}

}  // namespace minmoves
