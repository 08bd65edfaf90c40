#include "check/runner/toolchain.hpp"

#include <map>

#include "check/process/execute.hpp"
#include "common/files/folder.hpp"
#include "common/text/strings.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

// A name on the PATH may be a shim, as with pyenv and rustup, so a toolchain is asked where it is.
// The question is a command that prints the real program, and then any further folders that it
// needs.
struct Locator {
  std::string_view programs;
  std::string_view question;  // the program is $0
};

constexpr Locator locators[] = {
    {"python3 python pypy3",
     R"("$0" -Ec 'import site, sys; print(sys.executable, sys.base_prefix + "/lib", site.USER_SITE, sep="\n")')"},
    {"node", R"("$0" --print process.execPath)"},
    {"rustc", R"(root=$("$0" --print sysroot) && echo "$root/bin/rustc")"},
    {"go", R"(root=$(GOTOOLCHAIN=local "$0" env GOROOT) && printf '%s\n' "$root/bin/go" "$root")"},
    {"java",
     R"("$0" -XshowSettings:properties -version 2>&1 | sed -n 's|^ *java.home = \(.*\)|\1/bin/java\n\1|p')"},
    {"dotnet", R"("$0" --list-sdks | sed -n '$s|.*\[\(.*\)/sdk\]$|\1/dotnet\n\1|p')"},
};

// What the folder above a program's `bin` holds for it. That folder may also be a project with a
// virtual environment in it, or ~/.local, so it is never opened whole.
constexpr std::string_view installed_parts =
    "bin lib lib64 libexec include pyvenv.cfg package.json build.txt";

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path real_path(const fs::path& path) {
  std::error_code ignored;
  return fs::canonical(path, ignored);
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

// Empty, if there is no such program.
fs::path found_on(std::string_view search_path, std::string_view program) {
  if (contains(program, "/")) return is_file(program) ? fs::absolute(program) : fs::path();
  for (const std::string_view folder : split(search_path, ':')) {
    const fs::path file = fs::path(folder) / program;
    if (is_file(file) && access(file.c_str(), X_OK) == 0) return fs::absolute(file);
  }
  return {};
}

// Empty, if the program has no locator or gives no answer.
const Paths& asked_of(const fs::path& program) {
  static std::map<fs::path, Paths> answers;
  const auto [answer, is_new] = answers.try_emplace(program);
  for (const Locator& locator : locators) {
    if (!is_new || !is_listed(program.filename().string(), locator.programs)) continue;
    // This runs outside the sandbox, so it starts in no folder where a file could choose a
    // toolchain by its path. pyenv is told ours, where a file chooses among those installed.
    const Launch launch{{"/bin/sh", "-c", std::string(locator.question), program},
                        {"NODE_OPTIONS", choice_of_python()},
                        {},
                        "/",
                        {},
                        Channel::standard};
    execute(launch, {10, 10, 4096}, [&paths = answer->second](std::string_view line, double) {
      if (line.starts_with('/')) paths.emplace_back(line);
      return Heard::chatter;
    });
  }
  return answer->second;
}

class Grants {
 public:
  explicit Grants(Launch& launch) : launch_(launch), readable_(launch.sandbox->readable) {}

  void add_program(std::string_view name, bool is_toolchain) {
    fs::path program = found_on(search_path_, name);
    if (program.empty()) return;
    const Paths& asked = asked_of(program);
    if (!asked.empty()) {
      if (asked.front() != program) {
        search_path_.insert(0, asked.front().parent_path().string() + ':');
        if (contains(name, "/")) readable_.push_back(program);
      }
      program = asked.front();
      std::copy_if(asked.begin() + 1, asked.end(), std::back_inserter(readable_),
                   [&](const fs::path& folder) { return !is_inside(home_, folder); });
    }
    readable_.push_back(program);
    // The program of a virtual environment is a link, and both of its ends have libraries.
    const fs::path real = real_path(program);
    const bool is_in_virtual_environment = is_file(program.parent_path() / "../pyvenv.cfg");
    if (is_in_virtual_environment) add_parts_of(program.parent_path().parent_path());
    if (is_toolchain || !asked.empty()) add_parts_of(real.parent_path().parent_path());
    for (fs::path above = real; above.has_relative_path(); above = above.parent_path()) {
      if (is_file(above / "conda-meta/history")) add_parts_of(above);
    }
  }

  void add_file(const fs::path& file) {
    if (is_file(file)) readable_.push_back(file);
  }

  // What was built in it runs with its libraries.
  void add_active_environment() {
    const fs::path prefix = variable("CONDA_PREFIX");
    if (is_file(prefix / "conda-meta/history")) add_parts_of(prefix);
  }

  void finish() { launch_.environment.push_back("PATH=" + search_path_); }

 private:
  void add_parts_of(const fs::path& prefix) {
    if (is_inside(home_, prefix)) return;
    std::error_code ignored;
    for (const fs::directory_entry& part : fs::directory_iterator(prefix, ignored)) {
      const std::string name = part.path().filename();
      const bool is_root_of_compiler = name.ends_with("-linux-gnu");  // as conda's gcc has
      if (is_listed(name, installed_parts) || is_root_of_compiler) readable_.push_back(part);
    }
  }

  Launch& launch_;
  Paths& readable_;
  fs::path home_ = variable("HOME");
  std::string search_path_ = variable("PATH");
};

// Each text between quotes, and each word. A word that is no file does no harm.
std::vector<std::string> possible_names_in(std::string_view command) {
  std::vector<std::string> names;
  for (const std::string_view separators : {"'\"", "'\" \t\n;&|<>()`=:"}) {
    const auto separates = [&](char c) { return contains(separators, {&c, 1}); };
    for (std::string_view rest = command; !rest.empty(); eat_while(rest, separates)) {
      std::string_view name = eat_while(rest, std::not_fn(separates));
      const bool is_in_home = eat_any(name, {"~/", "$HOME/"});
      eat(name, "$PWD/");
      names.push_back((is_in_home ? variable("HOME") + '/' : "").append(name));
    }
  }
  return names;
}

}  // namespace

std::string choice_of_python() {
  const std::string chosen = variable("PYENV_DIR");
  return "PYENV_DIR=" + (chosen.empty() ? fs::current_path().string() : chosen);
}

void allow_programs(Launch& launch, std::string_view programs) {
  Grants grants(launch);
  for (std::string_view program : split(programs, ' ')) {
    // As $CXX, which may hold several words.
    const std::string words =
        eat(program, "$") ? variable(std::string(program).c_str()) : std::string(program);
    for (const std::string_view word : split(words, ' ')) grants.add_program(word, true);
  }
  grants.finish();
}

void allow_command(Launch& launch, std::string_view command) {
  Grants grants(launch);
  for (const std::string& name : possible_names_in(command)) {
    grants.add_file(name);
    grants.add_program(name, false);
  }
  grants.add_active_environment();
  grants.finish();
  launch.sandbox->listable.push_back(launch.folder);
  for (const fs::directory_entry& entry : fs::directory_iterator(launch.folder)) {
    const bool is_hidden = entry.path().filename().string().starts_with('.');
    if (!is_hidden && is_inside(entry, launch.folder)) launch.sandbox->readable.push_back(entry);
  }
}

}  // namespace minmoves
