#include "data/testdata/suite_files.hpp"

#include <fmt/format.h>

#include "common/cases/suite.hpp"
#include "common/text/quoting.hpp"
#include "common/text/strings.hpp"
#include "data/formats/answers.hpp"
#include "data/testdata/kattis.hpp"

namespace minmoves {
namespace {

std::string case_in_text(const NamedCase& named, std::string_view format) {
  const Case& q = named.query;
  if (format == "leetcode") return replaced(to_line(q), " ", "\n") + '\n';
  if (format == "lines") return fmt::format("{} {}\n", to_line(q), true_answer(q));
  return fmt::format("{{{},\"family\":\"{}\"}}\n",
                     json_members(widened(q), route(q.start, q.target)), named.family);
}

Result<> write_folder(const SuiteRequest& request,
                      const std::function<void(std::size_t)>& on_case) {
  if (request.output.empty() || request.output == "-") {
    return error("--format " + request.format + " writes a folder; name it with -o");
  }
  const auto path = vacant_folder(request.output);
  if (!path) return failed(path.error());
  const bool kattis = request.format == "kattis";
  if (const std::string name = path->filename(); kattis && folded(name) != name) {
    return error("the name of a Kattis package has only lower-case letters and digits, unlike " +
                 excerpt(name));
  }

  constexpr std::size_t examples = 3;  // which come first, and go to data/sample
  if (kattis && request.count <= examples)
    return error(
        "a Kattis package needs secret data besides its 3 samples; ask for 4 cases or more");

  const OutputFolder folder(*path);
  if (kattis) write_kattis_package(folder, mixed(request.seed) + request.count, request.count);
  Suite suite(request.seed);
  for (std::size_t number = 1; number <= request.count; ++number) {
    const NamedCase named = suite.next();
    const std::string_view place = !kattis                     ? ""
                                   : named.family == "example" ? "data/sample/"
                                                               : "data/secret/";
    const std::string name = fmt::format("{}{:0{}}-{}", place, number,
                                         std::to_string(request.count).size(), named.family);
    folder.write(name + ".in", to_line(named.query) + '\n');
    folder.write(name + (kattis ? ".ans" : ".out"),
                 std::to_string(true_answer(named.query)) + '\n');
    on_case(number);
  }
  folder.commit();
  return {};
}

}  // namespace

Result<> write_suite(const SuiteRequest& request, const std::function<void(std::size_t)>& on_case) {
  if (is_one_of(request.format, {"dir", "kattis"})) return write_folder(request, on_case);
  Output output(request.output);
  Suite suite(request.seed);
  for (std::size_t number = 1; number <= request.count; ++number) {
    output.write(case_in_text(suite.next(), request.format));
    on_case(number);
  }
  output.commit();
  return {};
}

}  // namespace minmoves
