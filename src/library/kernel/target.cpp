// Compiled once for each instruction set, with KERNEL naming the result.
#include "library/kernel/answer-inl.hpp"
#include "library/kernel/scan-inl.hpp"

#define QUOTED(name) #name
#define NAME_OF(target) QUOTED(target)

namespace minmoves {

extern const Kernel KERNEL;
const Kernel KERNEL{&NAME_OF(HWY_NAMESPACE)[2], answer, scan};  // without Highway's "N_"

}  // namespace minmoves
