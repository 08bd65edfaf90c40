// Where results go: standard output, or a file that is replaced in one step.
#pragma once

#include <optional>

#include "common/files/descriptor.hpp"
#include "common/files/temporary.hpp"
#include "common/text/result.hpp"

namespace minmoves {

// A failed write throws std::system_error.
class Output {
 public:
  // "" and "-" are standard output.
  explicit Output(const std::string& path = "");

  void write(std::string_view text);
  void flush();

  // Without this call, a file keeps what it had.
  void commit();

  // Whether what is written shows only after commit().
  bool is_pending() const { return pending_.has_value(); }

  // Whether `path` ("-" for standard input) is the file that commit() would replace.
  bool replaces(const std::string& path) const;

  // Whether what is written lands in that file as it is being read, as after `>> path`.
  bool feeds(const std::string& path) const;

 private:
  std::string failure_;
  std::filesystem::path target_;
  std::optional<TemporaryFolder> pending_;
  Descriptor file_;
  int fd_ = STDOUT_FILENO;
  std::string buffer_;
};

// Writes to standard output at once.
void print(std::string_view text);

// The full path of a folder that may be written. One that holds anything already is refused.
Result<std::filesystem::path> vacant_folder(const std::string& path);

// A folder that appears whole, with any that are missing above it, or not at all.
class OutputFolder {
 public:
  explicit OutputFolder(const std::filesystem::path& vacant);

  void write(const std::filesystem::path& name, std::string_view text) const {
    write_file(folder_ / name, text);
  }
  void commit() const;

 private:
  std::filesystem::path existing_;  // the folder itself, or the nearest above it
  TemporaryFolder pending_;
  std::filesystem::path folder_;  // within the pending one
};

}  // namespace minmoves
