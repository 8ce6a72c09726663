#pragma once

#include <map>

#include "check/costs.hpp"
#include "choose/goals.hpp"
#include "layout/target.hpp"
#include "model/type.hpp"

namespace sde::choose {

// Learns what costs and sizes come to by checking whole combinations, as `sdec check` would.
class Appraiser {
 public:
  // `rules` has the sizes and the clauses, and no quantities.
  Appraiser(Library& library, const Problem& rules, const Target& target, Policy policy,
            const Sources& sources, Budget& budget, Diagnostics& diagnostics);

  // One for each that is wanted, and then their floors. They may call back into this.
  std::vector<Quantity> tabulate(const std::vector<Wanted>& wanted);

  // Reports a combination's errors, and then throws Refused.
  void require_sound(const Choice& choice) { appraise(choice, true); }

 private:
  struct Amount {
    std::string_view cost;
    std::size_t piece = 0;
    Integer value = 0;
    // Any combination with the same alternatives in these slots gives the same value.
    std::vector<std::size_t> slots;

    [[nodiscard]] bool is(Wanted wanted) const {
      return cost == wanted.cost && piece == wanted.piece;
    }
  };
  // For each slot, what its files state.
  using Appraisal = std::vector<std::vector<Amount>>;

  Appraisal appraise(const Choice& choice, bool checks_c_names = false);
  void add_amounts(const check::StatedCost& cost, const Model& model, Appraisal& appraisal) const;
  Quantity tabulate_one(Wanted wanted);
  Quantity floor_of(Wanted size);
  [[noreturn]] void refuse(const Choice& choice);
  std::function<Integer(const Choice&)> on_demand(Wanted wanted);
  std::optional<Table> tabulate_slot(Wanted wanted, std::size_t slot);
  bool fill(Table& table, Wanted wanted, std::size_t slot, std::set<std::size_t>& relied_on);
  static Integer add_up(const std::vector<Amount>& amounts, Wanted wanted, Integer total = 0);

  Library& library_;
  const Problem& rules_;
  const Target& target_;
  Policy policy_;
  const Sources& sources_;
  Budget& budget_;
  Diagnostics& diagnostics_;
  // For each type that some alternative implements, by module and name: that module's slot.
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> implementers_;
  std::set<std::size_t> slots_with_references_;
  // The slot that each written cost is in.
  std::map<const syntax::Cost*, std::size_t> owners_;
  std::vector<std::pair<Choice, Appraisal>> samples_;
};

// The paths of those that are implementations.
std::vector<std::string_view> implementations_among(const std::vector<FileId>& ids,
                                                    const Library& library, const Sources& sources);

}  // namespace sde::choose
