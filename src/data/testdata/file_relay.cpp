#include "data/testdata/file_relay.hpp"

#include <fmt/format.h>

#include "common/text/strings.hpp"

namespace minmoves {

FileRelay::FileRelay(DataSink& next, const std::string& file)
    : EntrySink(Purpose::claims), next_(next) {
  next.file = file;
}

void FileRelay::take(const Entry& entry) {
  if (entry.is_in_other_record) return of_other_records_.push_back(entry);
  is_empty_ = false;
  has_claim_ = has_claim_ || entry.claim;
  next_.take(entry);
}

void FileRelay::reject(const Error& error) {
  if (error.kind == Error::other_record) {
    ++next_.claims_of_other_records;
  } else if (error.kind == Error::other_call) {
    if (other_calls_++ == 0) line_of_other_call_ = error.line;
  } else {
    is_empty_ = false;
    next_.reject(error);
  }
}

void FileRelay::finish() {
  // A file of one record is no file of many problems, whatever that record's id.
  const bool has_one_record = is_empty_ && !of_other_records_.empty() &&
                              of_other_records_.front().line == of_other_records_.back().line;
  for (Entry& entry : of_other_records_) {
    entry.is_in_other_record = false;
    if (has_one_record) take(entry);
  }
  if (!has_one_record) next_.claims_of_other_records += of_other_records_.size();
  next_.end_file();
  if (other_calls_ > 0 && has_claim_) {
    next_.take_note(line_of_other_call_,
                    fmt::format("not read: {} on a call of four numbers that is not named as the "
                                "solver is; the first is here",
                                counted(other_calls_, "equality", "equalities")));
  }
}

}  // namespace minmoves
