#include <tbb/info.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "common/files/output.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"
#include "data/formats/bulk.hpp"
#include "data/formats/losses.hpp"

namespace minmoves {
namespace {

class Batcher {
 public:
  explicit Batcher(const BatchOptions& options)
      : options_(options),
        format_(options.format == "csv"     ? Format::csv
                : options.format == "jsonl" ? Format::jsonl
                                            : Format::plain),
        output_(options.output) {}

  Result<int> run(const Operands& paths) {
    for (const std::string& path : paths) {
      if (auto safe = check_that_nothing_is_lost(path); !safe) return failed(safe.error());
    }
    write(heading(format_));
    bool is_whole = true;
    bool replaces_input = false;
    for (const std::string& path : paths) {
      replaces_input = replaces_input || output_.replaces(path);
      is_whole = answer_file(path) && is_whole;
      if (!is_whole && !options_.keep_going) break;
    }
    if (is_whole && !(replaces_input && any_bad_)) {
      output_.commit();
    } else if (output_.is_pending()) {
      note("minmoves: " + options_.output + " was not written");
    }
    return any_bad_ ? exit_trouble : exit_done;
  }

 private:
  Result<> check_that_nothing_is_lost(const std::string& path) const {
    if (output_.feeds(path))
      return error(printable(path) + " is both the input and the output; write to another file");
    if (!output_.replaces(path)) return {};
    const auto loss = first_loss(options_.output, format_);
    if (!loss) return {};
    return error(printable(options_.output) + " was not written, as " + *loss +
                 " would be lost; write to another file");
  }

  void write(std::string_view lines) {
    output_.write(lines);
    output_.flush();
    if (!shows_progress_) return;
    lines_ += count_of(lines, '\n');
    if (progress_.due()) progress_.show(counted(lines_, "line", "lines") + " written");
  }

  // Returns whether the file was read to its end.
  bool answer_file(const std::string& path) {
    bool was_stopped = false;
    const auto report = [&](const Error& error) {
      note(located(path, error.line, error.cause));
      any_bad_ = true;
    };
    const auto reject = [&](const Error& error) {
      report(error);
      if (options_.keep_going) write(error_line(format_, located(path, error.line, error.cause)));
      was_stopped = !options_.keep_going;
      return options_.keep_going;
    };
    const auto threads = static_cast<unsigned>(
        options_.threads == 0 ? tbb::info::default_concurrency() : options_.threads);
    Input input(path, "batch");
    const auto done =
        Bulk{format_, threads, std::bind_front(&Batcher::write, this), reject}.answer(input, path);
    if (!done && !was_stopped) report(done.error());
    return done && !was_stopped;
  }

  const BatchOptions& options_;
  Format format_;
  Output output_;
  Progress progress_;
  // Answers on the terminal are progress enough.
  bool shows_progress_ =
      isatty(STDERR_FILENO) != 0 && (output_.is_pending() || isatty(STDOUT_FILENO) == 0);
  std::size_t lines_ = 0;
  bool any_bad_ = false;
};

}  // namespace

Result<int> batch_command(const BatchOptions& options, const Operands& paths) {
  return Batcher(options).run(or_standard_input(paths));
}

}  // namespace minmoves
