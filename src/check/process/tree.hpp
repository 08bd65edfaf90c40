// Every process that this one starts from now on, with all their descendants, on Linux.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace minmoves {

// Orphans are handed to this process, so none escapes by changing its group or session. That also
// means that only one tree may exist at a time. The destructor kills them all, and waits.
class ProcessTree {
 public:
  ProcessTree();
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;
  ~ProcessTree();

  struct Usage {
    double cpu_seconds = 0;
    double resident_mb = 0;  // the sum of the peaks of the living processes
    std::size_t threads = 0;
    bool runnable = false;  // some thread is running, or waiting for a processor or a disk
  };
  // It stops counting beyond `most_threads`, since a flood of processes could keep it busy for
  // ever.
  Usage usage(std::size_t most_threads) const;

  // Of those that its processes hold open. They take room, though no folder lists them.
  std::uint64_t bytes_of_deleted_files() const;

 private:
  std::vector<pid_t> members(std::size_t enough) const;

  std::vector<pid_t> strangers_;  // children from before, as a shell's `<(…)` leaves them
};

}  // namespace minmoves
