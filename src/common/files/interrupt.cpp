#include "common/files/interrupt.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <string_view>

namespace minmoves {
namespace {

std::atomic<int> waiting_signal = 0;
std::atomic<int> deferrals = 0;

void on_signal(int signal) {
  waiting_signal = signal;
  if (deferrals == 0) die_if_interrupted();
}

}  // namespace

void handle_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN && signal == SIGHUP) continue;  // under nohup
    action = {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_NODEFER;
    sigaction(signal, &action, nullptr);
  }
  std::signal(SIGXFSZ, SIG_IGN);  // a file past its size limit is a failed write like any other
}

void throw_if_interrupted() {
  if (waiting_signal != 0) throw Interrupted{};
}

void die_if_interrupted() {
  const int signal = waiting_signal;
  if (signal == 0) return;
  std::signal(signal, SIG_DFL);
  if (signal != SIGPIPE) {
    constexpr std::string_view message = "\nminmoves: interrupted\n";
    [[maybe_unused]] const auto ignored = write(STDERR_FILENO, message.data(), message.size());
  }
  std::raise(signal);
  _exit(128 + signal);
}

DeferInterrupts::DeferInterrupts() { ++deferrals; }
DeferInterrupts::~DeferInterrupts() { --deferrals; }

}  // namespace minmoves
