// What compilers keep between runs.
#pragma once

#include <filesystem>
#include <functional>

#include "check/languages/language.hpp"

namespace minmoves {

// The language's own part of the cache. Empty, if the user has no such place with room in it.
std::filesystem::path cache_folder(const Language& language);

// A language's driver, with its precompiled form beside it. Each compiler has one folder, which
// holds only the current one. No failure here is an error: the solution is then built without it.
class CachedHeader {
 public:
  // `version` is what the language's print_version printed.
  CachedHeader(const Language& language, std::string_view version);

  const std::filesystem::path& path() const { return header_; }
  bool is_ready() const;

  // Does nothing if there is no cache, or if another job is at it. `precompile` writes the file
  // that it is given, which lies below the header's folder, and under that name with .d the headers
  // that it read.
  void make(const std::function<bool(const std::filesystem::path&)>& precompile) const;

  // So that it is made anew next time.
  void discard() const;

 private:
  std::filesystem::path precompiled() const { return header_.string() + ".gch"; }
  std::string stamps() const;

  std::vector<std::string_view> drivers_;
  std::filesystem::path folder_;  // empty, if there is no cache
  std::filesystem::path header_;
};

}  // namespace minmoves
