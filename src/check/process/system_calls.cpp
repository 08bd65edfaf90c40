#include "check/process/system_calls.hpp"

#include <fcntl.h>
#include <linux/fs.h>
#include <linux/sockios.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <optional>

#include "common/text/strings.hpp"

namespace minmoves {
namespace {

using Condition = scmp_arg_cmp;

// The kernel reads only the low half of an int, so only that half is compared.
Condition has_bits(unsigned argument, std::uint64_t value, std::uint64_t mask = UINT32_MAX) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

Condition is_not(unsigned argument, std::uint64_t value) {
  return {argument, SCMP_CMP_NE, value, 0};
}

// Allows every call that it is not told of. A call of another architecture kills its thread.
class Filter {
 public:
  Filter() = default;
  Filter(const Filter&) = delete;
  Filter& operator=(const Filter&) = delete;
  ~Filter() { seccomp_release(rules_); }

  // The call is not made, and fails with `error`. With 0, it seems to succeed.
  void answer(int call, int error, std::optional<Condition> condition = {}) {
    const int status = seccomp_rule_add_array(rules_, SCMP_ACT_ERRNO(error), call,
                                              condition ? 1 : 0, condition ? &*condition : nullptr);
    if (status < 0) failure_ = -status;
  }

  void answer(std::string_view names, int error, std::optional<Condition> condition = {}) {
    for (const std::string_view name : split(names, ' '))
      answer(seccomp_syscall_resolve_name(std::string(name).c_str()), error, condition);
  }

  void refuse(std::string_view names, std::optional<Condition> condition = {}) {
    answer(names, EPERM, condition);
  }

  bool load() {
    if (failure_ == 0) failure_ = -seccomp_load(rules_);
    errno = failure_;
    return failure_ == 0;
  }

 private:
  scmp_filter_ctx rules_ = seccomp_init(SCMP_ACT_ALLOW);
  int failure_ = 0;
};

// Compilers talk to their children over a pair of sockets. A pair for datagrams could send to any
// other socket too.
void refuse_sockets(Filter& filter) {
  constexpr std::uint64_t bits_of_the_type = 0xF;
  filter.refuse("socket connect bind");
  filter.refuse("socketpair", is_not(0, AF_UNIX));
  for (const int type : {SOCK_DGRAM, SOCK_RAW})
    filter.refuse("socketpair", has_bits(1, type, bits_of_the_type));
}

void refuse_opening(Filter& filter, std::uint64_t flags, std::uint64_t mask) {
  filter.refuse("open", has_bits(1, flags, mask));
  filter.refuse("openat", has_bits(2, flags, mask));
}

// Landlock asks no right for access mode 3, which neither reads nor writes. It would still let a
// terminal or another device be controlled.
void refuse_devices(Filter& filter) {
  refuse_opening(filter, O_ACCMODE, O_ACCMODE);
  filter.answer("openat2", ENOSYS);  // its flags lie in memory, which a filter cannot read
}

void refuse_changes_to_files(Filter& filter, int landlock_abi, bool may_change_modes) {
  if (!may_change_modes) filter.refuse("chmod fchmod fchmodat");
  filter.refuse("chown fchown lchown fchownat chown32 fchown32 lchown32");
  filter.refuse("utime utimes futimesat utimensat utimensat_time64");
  filter.refuse("setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr");
  // It takes a disk's room at once, and even beyond the limit on a file's size.
  filter.answer("fallocate", EOPNOTSUPP);
  for (const std::uint64_t request : {FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR, FS_IOC_SETVERSION})
    filter.refuse("ioctl", has_bits(1, request));
  if (landlock_abi >= 3) return;

  // An older Landlock lets a file be emptied, if it is not opened for writing.
  filter.refuse("truncate truncate64");
  refuse_opening(filter, O_RDONLY | O_TRUNC, O_ACCMODE | O_TRUNC);
}

void refuse_other_processes(Filter& filter, int landlock_abi) {
  // All stay in one process group, so that one signal ends them faster than they can multiply.
  filter.answer("setsid setpgid", 0);

  // To these, 0 means the caller.
  filter.refuse("prlimit64 sched_setaffinity sched_setattr sched_setparam sched_setscheduler",
                is_not(0, 0));
  filter.refuse("setpriority ioprio_set perf_event_open");
  filter.refuse(
      "ipc shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl");
  filter.refuse("mq_open mq_unlink keyctl add_key request_key");
  if (landlock_abi >= 6) return;

  // An older Landlock does not limit signals. A filter cannot tell a child from a stranger, so only
  // the first process can be signalled.
  filter.refuse("kill tgkill rt_sigqueueinfo rt_tgsigqueueinfo", is_not(0, getpid()));
  filter.refuse("tkill");
  filter.answer("pidfd_send_signal", ENOSYS);
  // The owner of a descriptor is sent SIGIO.
  for (const int command : {F_SETOWN, F_SETOWN_EX})
    filter.refuse("fcntl fcntl64", has_bits(1, command));
  for (const int request : {FIOSETOWN, SIOCSPGRP}) filter.refuse("ioctl", has_bits(1, request));
}

// Runtimes fall back on older calls if the kernel seems to lack these.
void hide_ways_around(Filter& filter) {
  filter.answer("io_uring_setup io_uring_enter io_uring_register", ENOSYS);
  // Each call from Linux 6.5 on, such as fchmodat2, has the same number on every architecture.
  constexpr int first_newer_call = 451;
  constexpr int last_of_their_range = 511;
  for (int call = first_newer_call; call <= last_of_their_range; ++call)
    filter.answer(call, ENOSYS);
}

}  // namespace

bool filter_system_calls(int landlock_abi, bool may_change_modes) {
  Filter filter;
  refuse_sockets(filter);
  refuse_devices(filter);
  refuse_changes_to_files(filter, landlock_abi, may_change_modes);
  refuse_other_processes(filter, landlock_abi);
  // These would tell of files and programs outside.
  filter.refuse("inotify_add_watch fanotify_init syslog bpf");
  filter.answer("getxattr lgetxattr listxattr llistxattr", EOPNOTSUPP);
  hide_ways_around(filter);
  return filter.load();
}

}  // namespace minmoves
