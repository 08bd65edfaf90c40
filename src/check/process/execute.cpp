#include "check/process/execute.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <array>
#include <chrono>
#include <optional>
#include <thread>

#include "check/process/tree.hpp"
#include "common/files/folder.hpp"

namespace minmoves {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

double in_seconds(Clock::duration time) { return std::chrono::duration<double>(time).count(); }

// Holds a tree of processes to its limits, by looking at it every few milliseconds.
class Meter {
 public:
  Meter(const ProcessTree& tree, const Limits& limits, std::filesystem::path scratch)
      : tree_(tree), limits_(limits), scratch_(std::move(scratch)) {}

  void restart_for_next_line() {
    allowance_ = limits_.line_seconds;
    wall_ = charged_ = 0;
  }

  double seconds() const { return in_seconds(Clock::now() - began_) - std::max(waited_, 0.0); }

  std::optional<Outcome::Kind> breach() {
    const auto now = Clock::now();
    if (seconds() > limits_.abandon_after) return Outcome::abandoned;
    if (has_filled_disk(now)) return Outcome::out_of_disk;
    if (now - sampled_ < 10ms) return std::nullopt;
    const double whole_gap = in_seconds(now - std::exchange(sampled_, now));
    // A long gap means that this process was suspended, which is not the program's doing.
    const double gap = std::min(whole_gap, 0.1);
    const ProcessTree::Usage usage = tree_.usage(limits_.threads);
    if (usage.threads > limits_.threads) return Outcome::out_of_threads;
    const double computed =
        std::max(usage.cpu_seconds - std::exchange(cpu_, usage.cpu_seconds), 0.0);
    wall_ += gap;
    const double charge = usage.runnable ? computed : gap;
    charged_ += charge;
    waited_ += whole_gap - charge;
    if (usage.resident_mb > limits_.memory_mb) return Outcome::out_of_memory;
    if (std::min(wall_, charged_) > allowance_ + 0.02) return Outcome::out_of_time;
    if (wall_ > 10 * allowance_ + 60) throw std::runtime_error("the machine is too busy to run it");
    return std::nullopt;
  }

 private:
  // The first look comes at once, since earlier processes have left their files.
  bool has_filled_disk(Clock::time_point now) {
    constexpr std::uint64_t most_bytes = max_mb_of_all_files << 20;
    if (scratch_.empty() || now < next_look_at_disk_) return false;
    next_look_at_disk_ = now + 30ms;
    return bytes_on_disk(scratch_, most_bytes) + tree_.bytes_of_deleted_files() > most_bytes;
  }

  const ProcessTree& tree_;
  Limits limits_;
  std::filesystem::path scratch_;
  Clock::time_point next_look_at_disk_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point sampled_ = began_;
  double waited_ = 0;  // for a processor, since it began
  double allowance_ = limits_.first_line_seconds;
  double wall_ = 0, charged_ = 0, cpu_ = 0;
};

// Appends what the pipe holds, and closes it at its end. Returns the count of bytes.
std::size_t drain(Descriptor& pipe, std::string& text) {
  std::array<char, 1 << 16> bytes;
  const ssize_t count = read(pipe.get(), bytes.data(), bytes.size());
  if (count == 0) pipe = Descriptor();
  if (count <= 0) return 0;
  text.append(bytes.data(), static_cast<std::size_t>(count));
  return static_cast<std::size_t>(count);
}

// Removes the whole lines from `text`. Returns false once `on_line` does.
template <class OnLine>
bool deliver(std::string& text, bool at_end, OnLine on_line) {
  constexpr std::size_t longest_line = 1 << 16;
  const std::size_t unfinished = text.size() - (text.rfind('\n') + 1);
  if (unfinished > (at_end ? 0 : longest_line)) text += '\n';
  std::size_t begin = 0;
  for (std::size_t end = 0; (end = text.find('\n', begin)) != std::string::npos; begin = end + 1) {
    if (!on_line(std::string_view(&text[begin], end - begin))) return false;
  }
  text.erase(0, begin);
  return true;
}

}  // namespace

void keep_both_ends(std::string& text) {
  constexpr std::size_t kept = 64 << 10;
  if (text.size() > 4 * kept) text.replace(kept, text.size() - 2 * kept, "\n[…]\n");
}

Outcome execute(const Launch& launch, const Limits& limits,
                const std::function<Heard(std::string_view, double)>& on_line) {
  const DeferInterrupts defer;
  const ProcessTree tree;
  Child child = spawn(launch);
  Meter meter(tree, limits, launch.scratch);
  std::string lines;
  std::string errors;
  const auto outcome = [&](Outcome::Kind kind, int code) {
    return Outcome{kind,           code, errors, lines, lseek(child.input.get(), 0, SEEK_CUR) > 0,
                   meter.seconds()};
  };
  for (;;) {
    std::array<pollfd, 2> pipes{{{child.lines.get(), POLLIN, 0}, {child.errors.get(), POLLIN, 0}}};
    const bool has_closed_both = child.lines.get() < 0 && child.errors.get() < 0;
    poll(pipes.data(), pipes.size(), has_closed_both ? 1 : 10);
    throw_if_interrupted();
    int status = 0;
    const bool ended = waitpid(child.pid, &status, WNOHANG) == child.pid;
    const std::size_t bytes = drain(child.lines, lines) + drain(child.errors, errors);
    keep_both_ends(errors);
    const bool wanted = deliver(lines, ended || child.lines.get() < 0, [&](std::string_view line) {
      const Heard heard = on_line(line, meter.seconds());
      if (heard == Heard::answer) meter.restart_for_next_line();
      return heard != Heard::enough;
    });
    if (!wanted) {
      lines.clear();
      return outcome(Outcome::stopped, 0);
    }
    if (ended && WIFEXITED(status)) return outcome(Outcome::exited, WEXITSTATUS(status));
    if (ended) return outcome(Outcome::killed, WTERMSIG(status));
    if (const auto breach = meter.breach()) return outcome(*breach, 0);
    // Waking for every short line would cost more than the program's work.
    if (bytes > 0 && bytes < 4096) std::this_thread::sleep_for(300us);
  }
}

}  // namespace minmoves
