#include "io/paths.hpp"

#include <filesystem>

#include "io/reader.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> sibling(fs::path file, std::initializer_list<const char*> extensions) {
  for (const char* extension : extensions) {
    if (std::error_code ignored; fs::exists(file.replace_extension(extension), ignored)) {
      return file;
    }
  }
  return std::nullopt;
}

// The queries of one file, with an answer for each from the lines of another.
void read_pair(const std::string& file, const std::string& answer_file, const Rows& rows) {
  Input queries(file);
  std::optional<Input> answers;
  const std::string name = printable(fs::path(answer_file).filename().string());
  const auto next_answer = [&]() -> std::optional<std::string_view> {
    try {
      if (!answers) answers.emplace(answer_file);
      auto line = answers->line();
      while (line && trimmed(*line).empty()) line = answers->line();
      return line;
    } catch (const FileError& error) {
      throw FileError(0, located(name, 0, error.what()));
    }
  };
  read_rows(queries, file, {Want::queries, [&](Row row) {
                              const auto answer = next_answer();
                              if (!row.query) return rows.take(std::move(row));
                              if (!answer) {
                                return rows.refuse(row.line,
                                                   name + " has no answer for this query");
                              }
                              rows.add(row.line, std::move(*row.query), parse_claim(*answer));
                            }});
  if (next_answer()) throw FileError(0, name + " has more answers than there are queries");
}

}  // namespace

std::vector<std::string> files_under(const std::string& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    std::error_code ignored;
    const bool is_folder = entry.is_directory(ignored);
    // A link to a folder could lead in a circle, and a pipe would never end.
    if (entry.path().filename().string().starts_with('.') || entry.is_other(ignored)) continue;
    if (!is_folder || entry.is_symlink(ignored)) {
      files.push_back(entry.path());
    } else {
      for (std::string& file : files_under(entry.path())) files.push_back(std::move(file));
    }
  }
  if (error) return {path};  // opening it then reports the cause
  std::sort(files.begin(), files.end());
  return files;
}

void PathReader::read(const std::string& path) const {
  for (const std::string& file : files_under(path)) {
    std::size_t count = 0;
    const Rows rows{want, [&](Row row) {
                      ++count;
                      take(file, std::move(row));
                    }};
    const bool is_answer = file.ends_with(".ans") || file.ends_with(".out");
    if (is_answer && sibling(file, {".in"}) && file != path) continue;
    try {
      if (const auto answers =
              file.ends_with(".in") ? sibling(file, {".ans", ".out"}) : std::nullopt) {
        read_pair(file, *answers, rows);
      } else if (file.ends_with(".in") && file != path && want == Want::claims) {
        rows.refuse(1, "there is no .ans or .out file beside it");
      } else {
        Input input(file);
        read_rows(input, file, rows);
      }
      if (count == 0) pass_over(file, "holds no test case");
    } catch (const BinaryFile& error) {
      file == path ? rows.refuse(error.line, error.what()) : pass_over(file, "is a binary file");
    } catch (const FileError& error) {
      rows.refuse(error.line, error.what());
    }
  }
}

}  // namespace minmoves
