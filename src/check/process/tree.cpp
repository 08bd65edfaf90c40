#include "check/process/tree.hpp"

#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "common/files/descriptor.hpp"

namespace minmoves {
namespace {

// A process may end at any moment, so what cannot be read is taken as empty.
std::string contents(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

std::string folder_of(pid_t pid) { return "/proc/" + std::to_string(pid); }

std::vector<std::string> entries_of(const std::string& folder) {
  std::vector<std::string> entries;
  std::error_code ignored;
  using Listing = std::filesystem::directory_iterator;
  for (Listing entry(folder, ignored); entry != Listing(); entry.increment(ignored))
    entries.push_back(entry->path());
  return entries;
}

std::vector<std::string> threads_of(pid_t pid) { return entries_of(folder_of(pid) + "/task"); }

std::vector<pid_t> children_of(pid_t pid) {
  std::vector<pid_t> children;
  for (const std::string& thread : threads_of(pid)) {
    std::istringstream list(contents(thread + "/children"));
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  return children;
}

// The fields of `stat` from the state on; the name before it may hold anything.
std::istringstream stat_of(const std::string& folder) {
  const std::string text = contents(folder + "/stat");
  return std::istringstream(text.substr(text.rfind(')') + 1));
}

}  // namespace

ProcessTree::ProcessTree() : strangers_(children_of(getpid())) {
  const std::string list = folder_of(getpid()) + "/task/" + std::to_string(getpid()) + "/children";
  checked(access(list.c_str(), R_OK), "cannot watch processes through /proc");
  checked(prctl(PR_SET_CHILD_SUBREAPER, 1), "cannot adopt orphaned processes");
  std::signal(SIGCHLD, SIG_DFL);  // if it was inherited as ignored, exit codes would be lost
}

ProcessTree::~ProcessTree() {
  // A signal to a whole group also reaches those that are being forked.
  const auto survives = [](pid_t pid) {
    if (const pid_t group = getpgid(pid); group > 1 && group != getpgrp()) kill(-group, SIGKILL);
    return kill(pid, SIGKILL) < 0 && errno == EPERM;
  };
  // Their own children come to this process in turn.
  for (std::vector<pid_t> children; !(children = members(0)).empty();) {
    std::erase_if(children, survives);
    if (children.empty()) return;
    for (const pid_t pid : children) waitpid(pid, nullptr, 0);
  }
}

// Our children, and their descendants until there are more than `enough`.
std::vector<pid_t> ProcessTree::members(std::size_t enough) const {
  std::vector<pid_t> all = children_of(getpid());
  for (const pid_t stranger : strangers_) std::erase(all, stranger);
  for (std::size_t i = 0; i < all.size() && all.size() <= enough; ++i) {
    for (const pid_t child : children_of(all[i])) all.push_back(child);
  }
  return all;
}

ProcessTree::Usage ProcessTree::usage(std::size_t most_threads) const {
  const std::vector<pid_t> all = members(most_threads);
  if (all.size() > most_threads) return {.threads = all.size()};
  Usage usage;
  for (const pid_t pid : all) {
    std::istringstream stat = stat_of(folder_of(pid));
    std::string skipped;
    for (int field = 3; field < 14; ++field) stat >> skipped;
    // User and system time, of the process and of the children that it has waited for.
    double ticks = 0;
    for (int field = 14; field < 18 && stat >> ticks; ++field) {
      usage.cpu_seconds += ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    const std::string status = contents(folder_of(pid) + "/status");
    if (const std::size_t at = status.find("\nVmHWM:"); at != std::string::npos) {
      usage.resident_mb += std::strtod(&status[at + 7], nullptr) / 1024;
    }
    for (const std::string& thread : threads_of(pid)) {
      ++usage.threads;
      char state = 0;
      if (!usage.runnable && stat_of(thread) >> state) {
        usage.runnable = state == 'R' || state == 'D';
      }
    }
  }
  return usage;
}

std::uint64_t ProcessTree::bytes_of_deleted_files() const {
  constexpr std::size_t most_processes = 4096;
  std::set<std::pair<dev_t, ino_t>> seen;
  std::uint64_t bytes = 0;
  for (const pid_t pid : members(most_processes)) {
    for (const std::string& descriptor : entries_of(folder_of(pid) + "/fd")) {
      struct stat file {};
      const bool is_deleted = stat(descriptor.c_str(), &file) == 0 && file.st_nlink == 0;
      if (is_deleted && seen.emplace(file.st_dev, file.st_ino).second)
        bytes += file.st_blocks * S_BLKSIZE;
    }
  }
  return bytes;
}

}  // namespace minmoves
