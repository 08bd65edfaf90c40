#include "io/bulk.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include <minmoves/batch.hpp>

#include "text/strings.hpp"

namespace minmoves {
namespace {

static_assert(Input::margin >= scan_margin);

// A block of lines, answered on the guess that it does not start inside a quoted cell.
class Block {
 public:
  bool read(Input& input) {
    text_ = input.lines(storage_);
    return !text_.empty();
  }

  void answer(const Layout& layout, Format format) {
    runs_.clear();
    lines_.clear();
    lines_.reserve(2 << 20);  // enough for most blocks; growing to it would leave garbage behind
    const char* const end = text_.data() + text_.size();
    const char* const whole_lines = text_.data() + (text_.rfind('\n') + 1);
    for (const char* at = text_.data(); at != end;) {
      const Scanned plain =
          kernel_->scan(at, whole_lines, layout, &queries_[0].start.x, queries_.size());
      if (plain.rows > 0) {
        const std::span queries(queries_.data(), plain.rows);
        const std::span answers(answers_.data(), plain.rows);
        min_moves(queries, answers);
        append_answers(lines_, format, queries, answers);
        at = plain.end;
      } else {
        at = std::find(at, end - 1, '\n') + 1;
      }
      if (runs_.empty() || (runs_.back().rows > 0) != (plain.rows > 0)) runs_.emplace_back();
      runs_.back() = {runs_.back().rows + plain.rows, at, lines_.size()};
    }
  }

  void deliver(Table& table, const Bulk& bulk) const {
    Run done{0, text_.data(), 0};
    for (const Run& run : runs_) {
      if (run.rows > 0 && table.plain_layout()) {
        table.skip(run.rows);
        bulk.write(std::string_view(lines_).substr(done.lines_end, run.lines_end - done.lines_end),
                   run.rows);
      } else {
        for (std::string_view text(done.end, run.end); !text.empty();) {
          table.add_line(eat_line(text));
        }
      }
      done = run;
    }
    bulk.flush();
  }

 private:
  // Consecutive plain rows, or other lines if `rows` is 0.
  struct Run {
    std::size_t rows;
    const char* end;
    std::size_t lines_end;
  };

  static constexpr std::size_t rows_at_once = 8 * scan_group;  // they stay in cache

  const Kernel* kernel_ = kernels().front();
  std::vector<char> storage_;
  std::string_view text_;
  std::vector<Run> runs_;
  std::string lines_;
  std::array<Query<std::uint32_t>, rows_at_once> queries_{};
  std::array<std::int32_t, rows_at_once> answers_{};
};

// Each thread reads a block and answers it alongside the others. Then it delivers whichever blocks
// are next in order and done, so that no thread waits for a slower one.
class Pipeline {
 public:
  Pipeline(Input& input, Table& table, const Bulk& bulk, unsigned threads)
      : input_(input), table_(table), bulk_(bulk), slots_(threads == 1 ? 1 : threads + 2) {}

  void work() noexcept {
    for (bool more = true; more;) {
      std::unique_lock reading(reading_);
      Slot& slot = next_slot();
      // An error waits for its turn too, so that every answer before it is written.
      slot.error = caught([&] {
        more = slot.block.read(input_);
        reading.unlock();
        slot.block.answer(layout_, bulk_.format);
      });
      if (slot.error) more = false;
      const std::scoped_lock lock(delivering_);
      slot.done = true;
      deliver();
      more = more && !error_;
    }
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  struct Slot {
    Block block;
    std::exception_ptr error;
    bool done = false;
  };

  static std::exception_ptr caught(const auto& action) {
    try {
      action();
      return nullptr;
    } catch (...) {
      return std::current_exception();
    }
  }

  Slot& next_slot() {
    std::unique_lock lock(delivering_);
    slot_freed_.wait(lock, [&] { return taken_ < delivered_ + slots_.size(); });
    return slots_[taken_++ % slots_.size()];
  }

  void deliver() {
    for (Slot* slot; (slot = &slots_[delivered_ % slots_.size()])->done; ++delivered_) {
      if (!error_) {
        error_ = slot->error ? slot->error : caught([&] { slot->block.deliver(table_, bulk_); });
      }
      slot->done = false;
    }
    if (error_) input_.cancel();
    slot_freed_.notify_one();
  }

  Input& input_;
  Table& table_;
  const Bulk& bulk_;
  const Layout layout_ = *table_.plain_layout();
  std::vector<Slot> slots_;

  std::mutex reading_;
  std::mutex delivering_;  // guards all below, and each slot's `done`
  std::condition_variable slot_freed_;
  std::size_t taken_ = 0;
  std::size_t delivered_ = 0;
  std::exception_ptr error_;
};

}  // namespace

void Bulk::operator()(Input& input, Table& table) const {
  flush();
  const unsigned count = std::min(threads, max_threads);
  Pipeline pipeline(input, table, *this, count);
  {
    std::vector<std::jthread> helpers;
    try {
      while (helpers.size() + 1 < count) helpers.emplace_back([&] { pipeline.work(); });
    } catch (const std::system_error&) {
      // The system has no more threads to give, and those that started can do all the work.
    }
    pipeline.work();
  }
  pipeline.rethrow();
}

}  // namespace minmoves
