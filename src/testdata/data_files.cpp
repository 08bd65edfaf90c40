#include "testdata/data_files.hpp"

#include <filesystem>
#include <set>

#include "claims/claims.hpp"
#include "files/folder.hpp"
#include "formats/reader.hpp"
#include "query/record.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

namespace minmoves {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> sibling(fs::path file, std::initializer_list<const char*> extensions) {
  for (const char* extension : extensions) {
    if (std::error_code ignored; fs::exists(file.replace_extension(extension), ignored))
      return file;
  }
  return std::nullopt;
}

// Gives each query the next line of another file as its claim.
class WithAnswers : public EntrySink {
 public:
  WithAnswers(std::string_view answers, std::string name, EntrySink& next)
      : EntrySink(Purpose::queries),
        answers_(trimmed(answers)),
        name_(std::move(name)),
        next_(next) {}

  void take(const Entry& query) override {
    if (answers_.empty())
      return next_.reject({name_ + " has no answer for this query", query.line});
    Entry entry = query;
    const auto claimed = add_claim(entry, next_answer());
    claimed ? next_.take(entry) : next_.reject(claimed.error());
  }
  void reject(const Error& error) override {
    next_answer();
    next_.reject(error);
  }
  Result<> finish() const {
    return answers_.empty() ? Result<>()
                            : error(name_ + " has more answers than there are queries");
  }

 private:
  std::string_view next_answer() {
    const std::string_view line = eat_line(answers_);
    answers_ = trimmed(answers_);
    return line;
  }

  std::string_view answers_;
  std::string name_;
  EntrySink& next_;
};

Result<> read_file(const std::string& file, bool is_in_folder, EntrySink& sink) {
  const auto answer_file = file.ends_with(".in") ? sibling(file, {".ans", ".out"}) : std::nullopt;
  if (file.ends_with(".in") && !answer_file && is_in_folder)
    return error("there is no .ans or .out file beside it", 1);
  Input input(file);
  if (!answer_file) return read_entries(input, file, sink);

  const std::string name = printable(fs::path(*answer_file).filename().string());
  Input answer_input(*answer_file);
  const std::string_view answers = answer_input.peek(SIZE_MAX);
  if (!answer_input.status()) return error(located(name, 0, answer_input.status().error().cause));
  WithAnswers paired(answers, name, sink);
  return read_entries(input, file, paired).and_then([&] { return paired.finish(); });
}

// What a file shows of its subject.
struct Look {
  bool is_text = false;  // source code or prose
  bool has_sign = false;
  bool names_coordinates = false;  // in its first line
};

// Where a file stands, which decides what becomes of the things in it that are no claims.
enum class Place {
  named,      // on the command line
  in_folder,  // of which it may well be a test
  elsewhere,  // in another directory than those with a sign of this problem
};

Look look_at(const std::string& file) {
  struct Probe : EntrySink {
    Probe() : EntrySink(Purpose::claims) {}
    void take(const Entry& entry) override {
      has_named_claim = has_named_claim || (entry.is_named && entry.claim);
      has_enough_ = has_named_claim || ++entries > 1000;
    }
    void reject(const Error&) override { has_enough_ = ++entries > 1000; }
    bool has_named_claim = false;
    std::size_t entries = 0;
  } probe;
  Input input(file);
  Look look{kind_of(input, file, Purpose::claims) == FileKind::text, names_the_problem(file, true)};
  look.names_coordinates = contains(folded(input.peek_line().substr(0, 200)), "sx");
  if (look.is_text && !look.has_sign) {
    const std::string_view text = input.whole().value_or("");
    look.has_sign =
        names_the_problem(text, false) || uses_the_solver(text, syntax_named(extension_of(file)));
  }
  if (!look.has_sign)
    look.has_sign = read_entries(input, file, probe).has_value() && probe.has_named_claim;
  return look;
}

// Passes over what a file in a folder says of other problems.
class FolderFilter : public EntrySink {
 public:
  FolderFilter(DataSink& next, Place place, bool has_sign)
      : EntrySink(Purpose::claims), next_(next), place_(place), has_sign_(has_sign) {}

  void take(const Entry& entry) override {
    ++seen_;
    if (place_ != Place::named && entry.in_arrays && !has_sign_) return;
    if (place_ == Place::elsewhere && !entry.claim && !has_queries_) return;
    ++passed_on_;
    has_queries_ = true;
    release_doubts();
    next_.take(entry);
  }

  void reject(const Error& error) override {
    ++seen_;
    const bool may_be_ours = error.kind == Error::unreadable || error.kind == Error::other_shape;
    if (place_ != Place::named && !may_be_ours) return;
    doubts_.push_back(error);
    const bool is_of_whole_file = error.line == 0;  // as when it cannot be opened
    const bool stands_alone =
        error.kind == Error::unreadable && (place_ != Place::elsewhere || is_of_whole_file);
    if (place_ == Place::named || has_queries_ || stands_alone) release_doubts();
  }

  void finish() {
    next_.end_file();
    if (seen_ == 0) next_.note_empty_file();
    if (seen_ > 0 && passed_on_ == 0) ++next_.files_passed_over;
    if (passed_on_ > 0) next_.claims_passed_over += seen_ - passed_on_;
  }

 private:
  void release_doubts() {
    passed_on_ += doubts_.size();
    for (const Error& error : doubts_) next_.reject(error);
    doubts_.clear();
  }

  DataSink& next_;
  Place place_;
  bool has_sign_;
  bool has_queries_ = false;
  std::vector<Error> doubts_;  // data of another shape, which is an error only beside queries
  std::size_t seen_ = 0;
  std::size_t passed_on_ = 0;
};

}  // namespace

void read_test_data(const std::string& path, DataSink& sink) {
  std::vector<std::string> files = files_under(path);
  const bool is_folder = files != std::vector{path};
  std::erase_if(files, [&](const std::string& file) {
    return is_folder && (file.ends_with(".ans") || file.ends_with(".out")) &&
           sibling(file, {".in"});
  });

  // A sign of this problem in a file covers its directory.
  std::vector<Look> looks(files.size());
  std::set<fs::path> covered;
  for (std::size_t i = 0; is_folder && i < files.size(); ++i) {
    looks[i] = look_at(files[i]);
    if (looks[i].has_sign) covered.insert(fs::path(files[i]).parent_path());
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    const bool is_uncovered =
        !covered.empty() && !covered.contains(fs::path(files[i]).parent_path());
    if (is_uncovered && looks[i].is_text) {
      ++sink.files_passed_over;
      continue;
    }
    Place place = is_folder ? Place::in_folder : Place::named;
    if (is_uncovered && !looks[i].names_coordinates) place = Place::elsewhere;
    sink.file = files[i];
    FolderFilter filter(sink, place, looks[i].has_sign);
    if (const auto done = read_file(files[i], is_folder, filter); !done)
      filter.reject(done.error());
    filter.finish();
  }
}

}  // namespace minmoves
