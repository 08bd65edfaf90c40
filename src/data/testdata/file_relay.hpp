// Passes on what one file holds, apart from what can be decided only at its end.
#pragma once

#include "data/testdata/data_files.hpp"

namespace minmoves {

class FileRelay : public EntrySink {
 public:
  FileRelay(DataSink& next, const std::string& file);

  void take(const Entry& entry) override;
  void reject(const Error& error) override;
  void finish();

  // Whether no entry and no error was passed on.
  bool is_empty() const { return is_empty_; }

 private:
  DataSink& next_;
  bool is_empty_ = true;
  bool has_claim_ = false;
  std::vector<Entry> of_other_records_;
  std::size_t other_calls_ = 0;
  std::size_t line_of_other_call_ = 0;  // the first
};

}  // namespace minmoves
