#include "check/process/sandbox.hpp"

#include <fcntl.h>
#include <glob.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <cstring>

#include "check/process/system_calls.hpp"
#include "common/files/descriptor.hpp"
#include "common/files/folder.hpp"

namespace minmoves {
namespace {

// The kernel's interface. Its own header may be older than the kernel that runs, or absent.
namespace landlock {

enum Call : long { create_ruleset = 444, add_rule = 445, restrict_self = 446 };
constexpr unsigned ask_for_version = 1;
constexpr int rule_on_path = 1;

enum Right : std::uint64_t {
  execute = 1 << 0,
  write_file = 1 << 1,
  read_file = 1 << 2,
  read_folder = 1 << 3,
  remove_folder = 1 << 4,
  remove_file = 1 << 5,
  make_folder = 1 << 7,
  make_file = 1 << 8,
  all_of_abi_1 = (1 << 13) - 1,
  move_between_folders = 1 << 13,  // from ABI 2
  truncate = 1 << 14,              // from ABI 3
  control_device = 1 << 15,        // from ABI 5
};
constexpr std::uint64_t scope_of_signals = 1 << 1;  // from ABI 6

struct Ruleset {
  std::uint64_t files, network, scopes;
};

struct [[gnu::packed]] PathRule {
  std::uint64_t rights;
  std::int32_t descriptor;
};

constexpr std::uint64_t reading = execute | read_file | read_folder;
// No links and no pipes: the judge writes in the scratch folder too, and must not be led out of it.
constexpr std::uint64_t writing = reading | write_file | remove_folder | remove_file | make_folder |
                                  make_file | move_between_folders | truncate | control_device;
constexpr std::uint64_t rights_of_a_file =
    execute | write_file | read_file | truncate | control_device;

}  // namespace landlock

// Patterns of the shell. People keep their own files elsewhere in /usr, as in /usr/src/app. Of
// /proc, other processes' folders are left out.
constexpr const char* system_paths[] = {
    "{,/usr,/usr/local}/{bin,sbin,lib,lib32,lib64}",
    "{/usr,/usr/local}/{libexec,include,share,*-linux-gnu}",
    "/nix/store",
    "/etc/{ld.so.*,localtime,timezone,java*,python*,perl,ssl/openssl.cnf,crypto-policies}",
    "/proc/{self,cpuinfo,meminfo,stat,sys/vm}",
    "/sys/devices/system/cpu",
    "/dev/{zero,random,urandom}",
};

Paths system_files() {
  Paths paths;
  for (const char* const pattern : system_paths) {
    glob_t found{};
    glob(pattern, GLOB_BRACE, nullptr, &found);
    paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    globfree(&found);
  }
  return paths;
}

// Under root, as in most containers, a solution could otherwise load a module or set the clock.
bool drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_capset, &header, none.data()) == 0;
}

bool limit_files(const Sandbox& sandbox, int abi) {
  using namespace landlock;
  const std::uint64_t known = all_of_abi_1 | (abi >= 2 ? std::uint64_t{move_between_folders} : 0) |
                              (abi >= 3 ? std::uint64_t{Right::truncate} : 0) |
                              (abi >= 5 ? std::uint64_t{control_device} : 0);
  const Ruleset limits{known, 0, abi >= 6 ? scope_of_signals : 0};
  const Descriptor ruleset(static_cast<int>(syscall(create_ruleset, &limits, sizeof limits, 0)));
  if (ruleset.get() < 0) return false;

  // A rule that cannot be added leaves its path closed, which is safe.
  const auto allow = [&](const Paths& paths, std::uint64_t rights) {
    for (const std::filesystem::path& path : paths) {
      const Descriptor file(open(path.c_str(), O_PATH | O_CLOEXEC));
      std::error_code ignored;
      const std::uint64_t fitting = is_directory(path, ignored) ? known : known & rights_of_a_file;
      const PathRule rule{rights & fitting, file.get()};
      syscall(add_rule, ruleset.get(), rule_on_path, &rule, 0);
    }
  };
  allow(system_files(), reading);
  allow(sandbox.readable, reading);
  allow(sandbox.listable, read_folder);
  allow({"/dev/null"}, writing);
  allow(sandbox.writable, writing);
  // Only now, since root may need its privileges to open those paths.
  return drop_privileges() && syscall(restrict_self, ruleset.get(), 0) == 0;
}

}  // namespace

Result<int> landlock_abi() {
  const long abi = syscall(landlock::create_ruleset, nullptr, 0, landlock::ask_for_version);
  if (abi < 0) return error(std::string("this kernel offers no Landlock: ") + std::strerror(errno));
  // The tests play an older kernel in this way.
  const char* const cap = std::getenv("MINMOVES_LANDLOCK_ABI");
  const long used = cap == nullptr ? abi : std::min(abi, std::atol(cap));
  if (used < 1) return error("Landlock is turned off by MINMOVES_LANDLOCK_ABI");
  return static_cast<int>(used);
}

std::optional<std::filesystem::path> open_folder_around(const std::filesystem::path& path,
                                                        const Sandbox& sandbox) {
  for (const Paths& opened : {system_files(), sandbox.readable}) {
    for (const std::filesystem::path& folder : opened) {
      if (is_inside(path, folder)) return folder;
    }
  }
  return std::nullopt;
}

bool enter(const Sandbox& sandbox) {
  const Result<int> abi = landlock_abi();
  return abi && limit_files(sandbox, *abi) && filter_system_calls(*abi, sandbox.may_change_modes);
}

}  // namespace minmoves
