// What every reader produces, and where it puts it.
#pragma once

#include <span>
#include <variant>

#include "common/query/arithmetic.hpp"
#include "common/text/result.hpp"

namespace minmoves {

// With Purpose::queries, the answers in a file are passed over unread.
enum class Purpose { queries, claims };

// A query of a file. Its numbers are machine words if all four fit, and likewise its claim.
struct Entry {
  using InWords = Query<std::uint64_t>;

  Entry() {}  // `= default` would zero all of it, for every row

  std::variant<InWords, Query<Number>> query;
  std::optional<std::variant<std::int64_t, Number>> claim;
  std::size_t line = 0;
  bool lacks_output = false;  // it is an example, which should have a claim

  // How sure it is that the entry belongs to this problem.
  bool is_named = false;   // by its coordinates' names, or by the solver's
  bool in_arrays = false;  // its text holds arrays, as the input of another problem would
  bool is_bare_row =
      false;  // of a table in source code or prose, which has no labels and feeds no solver
  bool is_in_other_record = false;  // its record has an id, and no sign of this problem

  Query<Number> wide_query() const {
    const auto* const words = std::get_if<InWords>(&query);
    return words != nullptr ? widened(*words) : *std::get_if<Query<Number>>(&query);
  }

  Number wide_claim() const {
    const auto* const word = std::get_if<std::int64_t>(&*claim);
    if (word == nullptr) return *std::get_if<Number>(&*claim);
    const Number size = to_number(static_cast<std::uint64_t>(*word < 0 ? -*word : *word));
    return *word < 0 ? Number(-size) : size;
  }
};

// Gets the entries and the errors of a file, in its order.
class EntrySink {
 public:
  explicit EntrySink(Purpose purpose) : purpose_(purpose) {}
  virtual ~EntrySink() = default;

  virtual void take(const Entry& entry) = 0;
  virtual void reject(const Error& error) = 0;

  // Queries on consecutive lines. Only a sink for Purpose::queries gets them so.
  virtual void take_plain(std::span<const Query<std::uint32_t>> queries, std::size_t line) {
    for (const auto& [start, target] : queries) {
      Entry entry;
      entry.query = Entry::InWords{{start.x, start.y}, {target.x, target.y}};
      entry.line = line++;
      take(entry);
    }
  }

  void add(const Result<Entry>& entry) { entry ? take(*entry) : reject(entry.error()); }

  Purpose purpose() const { return purpose_; }

  // Readers stop at the next line once this is so.
  bool has_enough() const { return has_enough_; }

 protected:
  bool has_enough_ = false;

 private:
  Purpose purpose_;
};

// Keeps all that it gets.
struct EntryList : EntrySink {
  using EntrySink::EntrySink;
  void take(const Entry& entry) override { entries.emplace_back(entry); }
  void reject(const Error& error) override { entries.emplace_back(failed(error)); }

  std::vector<Result<Entry>> entries;
};

}  // namespace minmoves
