#include "layout/tail.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

#include "source/limits.hpp"

namespace sde {
namespace {

// More members than this keep falling alignment.
constexpr std::size_t kMostPermuted = 6;

struct Padding {
  Bytes worst = 0;
  Bytes best = 0;

  auto operator<=>(const Padding&) const = default;
};

// All that is known of an offset that depends on the shape: its remainder by a power of two.
class Offset {
 public:
  explicit Offset(Bytes known) : remainder_(known % modulus_) {}

  Padding align(Bytes alignment) {
    const Bytes step = std::min(alignment, modulus_);
    const Bytes least = round_up(remainder_, step) - remainder_;
    remainder_ = alignment > modulus_ ? 0 : (remainder_ + least) % modulus_;
    modulus_ = std::max(modulus_, alignment);
    return {least + alignment - step, least};
  }

  void add_multiple_of(Bytes granule) {
    modulus_ = std::min(modulus_, granule);
    remainder_ %= modulus_;
  }

  [[nodiscard]] Bytes granule() const { return granule_of(remainder_ | modulus_); }

 private:
  Bytes modulus_ = limits::kAlignment;
  Bytes remainder_;
};

Padding padding_of(const std::vector<TailMember>& members, const std::vector<std::size_t>& order,
                   Bytes fixed_end) {
  Offset offset(fixed_end);
  Padding total;
  for (const std::size_t index : order) {
    const Padding padding = offset.align(members[index].alignment);
    total.worst += padding.worst;
    total.best += padding.best;
    offset.add_multiple_of(members[index].granule);
  }
  return total;
}

Bytes granule_of_result(Operator op, Bytes left, Bytes right, const FormulaTerm& right_term) {
  switch (op) {
    case Operator::multiply:
      return granule_of(left * right);
    case Operator::shift_left:
      if (right_term.kind == FormulaTerm::Kind::constant && right_term.value < 32) {
        return granule_of(left << right_term.value);
      }
      return left;
    case Operator::bit_and:
      return std::max(left, right);
    case Operator::add:
    case Operator::subtract:
    case Operator::bit_or:
    case Operator::bit_xor:
    case Operator::choose:
      return std::min(left, right);
    default:
      return 1;
  }
}

}  // namespace

Bytes granule_of(std::uint64_t value) {
  return Bytes{1} << std::countr_zero(value | limits::kAlignment);
}

Bytes granule_of(const Formula& formula) {
  std::vector<Bytes> stack;
  for (std::size_t index = 0; index < formula.size(); ++index) {
    const FormulaTerm& term = formula[index];
    if (term.kind != FormulaTerm::Kind::apply) {
      stack.push_back(term.kind == FormulaTerm::Kind::constant ? granule_of(term.value) : 1);
      continue;
    }
    const auto operands = static_cast<std::size_t>(info(term.op).operands);
    const Bytes left = stack[stack.size() - std::min<std::size_t>(operands, 2)];
    const Bytes result = granule_of_result(term.op, left, stack.back(), formula[index - 1]);
    stack.resize(stack.size() - operands);
    stack.push_back(result);
  }
  return stack.empty() ? 1 : stack.back();
}

void order_for_least_padding(std::vector<TailMember>& members, Bytes fixed_end) {
  std::ranges::stable_sort(members, {}, [](const TailMember& member) {
    return std::tuple(!member.pin, member.must_be_last, ~member.alignment);
  });
  if (members.size() < 2 || members.size() > kMostPermuted) {
    return;
  }
  std::vector<std::size_t> order(members.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::size_t> best_order = order;
  Padding best = padding_of(members, order, fixed_end);
  const auto first = order.begin() + (members.front().pin ? 1 : 0);
  const auto last = order.end() - (members.back().must_be_last ? 1 : 0);
  while (best.worst > 0 && std::next_permutation(first, last)) {
    if (const Padding padding = padding_of(members, order, fixed_end); padding < best) {
      best = padding;
      best_order = order;
    }
  }
  const std::vector<TailMember> falling = members;
  std::ranges::transform(best_order, members.begin(),
                         [&](std::size_t index) { return falling[index]; });
}

void place_tail(const std::vector<TailMember>& members, Region& region,
                std::vector<Placement>& placements) {
  if (!members.empty()) {
    region.fixed_size = round_up(region.fixed_size, members.front().alignment);
    placements[members.front().node].offset = region.fixed_size * 8;
  }
  Offset offset(region.fixed_size);
  for (const TailMember& member : members) {
    Placement& placement = placements[member.node];
    placement.rank = static_cast<std::uint32_t>(region.tail.size());
    placement.has_constant_offset = region.tail.empty();
    const Bytes padding = offset.align(member.alignment).worst;
    placement.needs_padding = padding > 0;
    region.worst_padding += padding;
    offset.add_multiple_of(member.granule);
    region.tail.push_back(member.node);
  }
  region.granule = offset.granule();
}

}  // namespace sde
