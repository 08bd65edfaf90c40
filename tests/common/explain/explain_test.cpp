#include "common/explain/explain.hpp"

#include "common/explain/draw.hpp"
#include "data/claims/pasted_query.hpp"
#include "support/samples.hpp"

namespace minmoves {
namespace {

TEST(Explain, GivesTheExactReason) {
  for (const auto& [query, words] :
       std::map<std::string, std::string>{{"1 2 5 4", "(1, 2) -U-> (1, 4) -R-> (5, 4)"},
                                          {"0 1 2 2", "x was 0"},
                                          {"1 1 2 2", "only from a point with a 0"},
                                          {"2 3 2 100", "25 is odd"},
                                          {"0 0 0 1", "origin"},
                                          {"5 5 1 1", "below the start's 5"},
                                          {"3 3 3 3", "Answer: 0"},
                                          {"1 1 2^300 1", "288 steps left out"},
                                          {"1 1 2^301 1", "\n1     (2, 1)"},
                                          {"0 1 2 3", "\n3     (2, 3)"}}) {
    EXPECT_THAT(explain(trace(*pasted_query(query))), HasSubstr(words));
  }
}

TEST(Draw, HasAnArrowForEachStepAndSaysWhatItLeavesOut) {
  const auto arrows = [](const std::string& svg) {
    return svg.size() - replaced(svg, "data-step", "data-ste").size();
  };
  EXPECT_EQ(arrows(draw(trace(*pasted_query("1 0 433494437 701408733")))), 43U);
  EXPECT_THAT(draw(trace(*pasted_query("2 3 2 100"))), HasSubstr("25 &gt; 2"));
  const std::string shortened_route = draw(trace(*pasted_query("1 1 2^5000 1")));
  EXPECT_EQ(arrows(shortened_route), 12U);
  EXPECT_THAT(shortened_route, HasSubstr("4,988 steps"));
}

}  // namespace
}  // namespace minmoves
