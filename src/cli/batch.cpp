#include <sched.h>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "files/output.hpp"
#include "io/bulk.hpp"
#include "io/reader.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

unsigned usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores))
                                                         : max_threads;
}

class Batch {
 public:
  explicit Batch(const Options& options)
      : options_(options),
        format_(options.format == "csv"     ? Format::csv
                : options.format == "jsonl" ? Format::jsonl
                                            : Format::plain),
        output_(options.output) {}

  int run() {
    output_.write(heading(format_));
    bool whole = true;
    bool replaces_input = false;
    for (const std::string& path : paths_of(options_)) {
      replaces_input = replaces_input || output_.replaces(path);
      try {
        answer_file(path);
      } catch (const FileError& error) {
        report(path, error.line, error.what());
        whole = false;
        if (!options_.keep_going) break;
      }
    }
    if (whole && !(replaces_input && any_bad_)) {
      output_.commit();
    } else {
      output_.flush();
      if (output_.is_draft()) note("minmoves: " + options_.output + " was not written");
    }
    return any_bad_ ? exit_trouble : exit_done;
  }

 private:
  void report(const std::string& path, std::size_t line, std::string_view cause) {
    output_.flush();  // so that on a terminal the message comes after the answers before it
    note(located(path, line, cause));
    any_bad_ = true;
  }

  void write(std::string_view lines, std::size_t rows) {
    output_.write(lines);
    answered_ += rows;
    // Answers on the terminal are progress enough.
    if (!answers_on_terminal_ && progress_.due()) {
      progress_.show(counted(answered_, "query", "queries") + " answered");
    }
  }

  void answer_file(const std::string& path) {
    const auto take = [&](const Row& row) {
      throw_if_interrupted();
      if (row.query) return write(answer_line(format_, *row.query), 1);
      if (!options_.keep_going) throw FileError(row.line, row.query.cause());
      report(path, row.line, row.query.cause());
      write(error_line(format_, located(path, row.line, row.query.cause())), 1);
    };
    const auto flush = [&] { output_.flush(); };
    const auto threads =
        options_.threads == 0 ? usable_cores() : static_cast<unsigned>(options_.threads);
    if (answered_ > 0) flush();
    Input input(path);
    input.on_wait = flush;
    read_rows(input, path, {Want::queries, take},
              Bulk{format_, threads, std::bind_front(&Batch::write, this), flush});
  }

  const Options& options_;
  Format format_;
  Output output_;
  Progress progress_;
  bool answers_on_terminal_ = !output_.is_draft() && isatty(STDOUT_FILENO) != 0;
  std::size_t answered_ = 0;
  bool any_bad_ = false;
};

}  // namespace

int batch_command(const Options& options) { return Batch(options).run(); }

}  // namespace minmoves
