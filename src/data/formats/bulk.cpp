#include "data/formats/bulk.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <deque>
#include <mutex>

#include "data/formats/reader.hpp"
#include "data/formats/table.hpp"

namespace minmoves {
namespace {

// Answers every entry in its turn.
class InTurn : public EntrySink {
 public:
  explicit InTurn(const Bulk& bulk)
      : EntrySink(Purpose::queries), bulk_(bulk), lines_(bulk.format) {}

  void take(const Entry& entry) override {
    if (has_enough_) return;
    lines_.add(entry);
    // A huge number takes long and writes much, so it must not pile up with others.
    const bool is_huge = !std::holds_alternative<Entry::InWords>(entry.query);
    if (is_huge || ++unwritten_ >= 1 << 16) write();
  }
  void take_plain(std::span<const Query<std::uint32_t>> queries, std::size_t) override {
    lines_.add(queries);
  }
  void reject(const Error& error) override {
    if (has_enough_) return;
    write();
    has_enough_ = !bulk_.reject(error);
  }

  void write() {
    bulk_.write(lines_.text());
    lines_.clear();
    unwritten_ = 0;
  }

 private:
  const Bulk& bulk_;
  AnswerLines lines_;
  std::size_t unwritten_ = 0;
};

// A block of lines, answered ahead of its turn on the guess that it starts a row of a known layout.
// It gives up at anything that needs its turn: an error has to know its line.
class Block : public EntrySink {
 public:
  explicit Block(Format format) : EntrySink(Purpose::queries), lines_(format) {}

  bool read(Input& input) {
    text_ = input.lines(storage_);
    return !text_.empty();
  }

  void answer_ahead(const std::optional<TableLayout>& guess) {
    lines_.text();
    lines_.clear();
    has_enough_ = !guess;
    if (!guess) return;
    reader_.emplace(*guess);
    const bool is_read = reader_->read(text_, *this).has_value();
    const TableLayout* const after = reader_->settled_layout();
    if (!is_read || after == nullptr || *after != *guess) has_enough_ = true;
    lines_.text();
  }

  // Whether the answers hold for a reader that has come as far as this block.
  bool is_answered_for(const TableReader& reader) const {
    const TableLayout* const layout = reader.settled_layout();
    return !has_enough_ && layout != nullptr && *layout == *reader_->settled_layout();
  }

  std::string_view text() const { return text_; }
  std::string_view answers() { return lines_.text(); }
  const TableReader& reader() const { return *reader_; }

 private:
  void take(const Entry& entry) override {
    has_enough_ |= !std::holds_alternative<Entry::InWords>(entry.query);
    if (!has_enough_) lines_.add(entry);
  }
  void take_plain(std::span<const Query<std::uint32_t>> queries, std::size_t) override {
    lines_.add(queries);
  }
  void reject(const Error&) override { has_enough_ = true; }

  std::vector<char> storage_;
  std::string_view text_;
  std::optional<TableReader> reader_;
  AnswerLines lines_;
};

// Bytes → blocks → answers → bytes. Only the middle stage runs in parallel.
class TablePipeline {
 public:
  TablePipeline(const Bulk& bulk, Input& input) : bulk_(bulk), input_(input), in_turn_(bulk) {}

  Result<Bulk::Work> run() {
    const unsigned threads = std::min(bulk_.threads, max_threads);
    // The pipeline has no more blocks in flight than these, and frees them in order.
    std::deque<Block> blocks;
    while (blocks.size() < (threads == 1 ? 1 : threads + 2)) blocks.emplace_back(bulk_.format);
    std::size_t taken = 0;
    const auto read = [&](tbb::flow_control& flow) {
      Block* const block = &blocks[taken++ % blocks.size()];
      if (has_ended_ || !block->read(input_)) flow.stop();
      return block;
    };
    const auto answer = [&](Block* block) {
      block->answer_ahead(guess());
      return block;
    };
    const auto write = [&](Block* block) {
      try {
        if (!has_ended_) deliver(*block);
      } catch (...) {
        input_.cancel();  // or a thread that waits for input would hold up the exception
        throw;
      }
    };
    if (threads == 1) {
      // Starting the scheduler would cost about half a millisecond.
      for (Block& block = blocks[0]; !has_ended_ && block.read(input_);) write(answer(&block));
    } else {
      const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
      tbb::task_arena(static_cast<int>(threads)).execute([&] {
        using Mode = tbb::filter_mode;
        tbb::parallel_pipeline(blocks.size(),
                               tbb::make_filter<void, Block*>(Mode::serial_in_order, read) &
                                   tbb::make_filter<Block*, Block*>(Mode::parallel, answer) &
                                   tbb::make_filter<Block*, void>(Mode::serial_in_order, write));
      });
    }
    if (!has_ended_) status_ = input_.status() ? reader_.finish(in_turn_) : input_.status();
    in_turn_.write();
    return status_.map([&] { return work_; });
  }

 private:
  std::optional<TableLayout> guess() {
    const std::scoped_lock lock(guess_mutex_);
    return guess_;
  }

  void deliver(Block& block) {
    ++work_.blocks;
    if (block.is_answered_for(reader_)) {
      ++work_.in_parallel;
      reader_.skip_lines_of(block.reader());
      return bulk_.write(block.answers());
    }
    status_ = reader_.read(block.text(), in_turn_);
    if (status_ && !input_.is_file()) status_ = reader_.release_held_rows(in_turn_);
    has_ended_ = !status_ || in_turn_.has_enough();
    if (has_ended_) return input_.cancel();
    in_turn_.write();
    if (const TableLayout* const layout = reader_.settled_layout()) {
      const std::scoped_lock lock(guess_mutex_);
      guess_ = *layout;
    }
  }

  const Bulk& bulk_;
  Input& input_;
  std::atomic<bool> has_ended_ = false;

  std::mutex guess_mutex_;
  std::optional<TableLayout> guess_;

  // Only the last stage touches these.
  TableReader reader_;
  InTurn in_turn_;
  Result<> status_;
  Bulk::Work work_;
};

}  // namespace

Result<Bulk::Work> Bulk::answer(Input& input, std::string_view name) const {
  if (kind_of(input, name, Purpose::queries) == FileKind::table) {
    return TablePipeline(*this, input).run();
  }
  InTurn in_turn(*this);
  const auto done = read_entries(input, name, in_turn, [&] { in_turn.write(); });
  in_turn.write();
  return done.map([] { return Work{}; });
}

}  // namespace minmoves
