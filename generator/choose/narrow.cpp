#include "choose/narrow.hpp"

#include <algorithm>
#include <utility>

namespace sde::choose {
namespace {

void add_once(std::vector<std::size_t>& items, std::size_t item) {
  if (std::find(items.begin(), items.end(), item) == items.end()) {
    items.push_back(item);
  }
}

Range hull(Range one, Range other) {
  return {std::min(one.least, other.least), std::max(one.most, other.most)};
}

Range combined(const Quantity& quantity, Range one, Range other) {
  if (quantity.is_greatest) {
    return {std::max(one.least, other.least), std::max(one.most, other.most)};
  }
  return {one.least + other.least, one.most + other.most};
}

Integer common_divisor(Integer one, Integer other) {
  while (other != 0 && one != 1) {
    one = std::exchange(other, one % other);
  }
  return one;
}

// Moves each end of a quantity's range in, past the values at which the rests must exceed `room`.
void shave(const Inequality& inequality, Integer room, std::size_t quantity,
           std::vector<Range>& ranges) {
  Range& range = ranges[quantity];
  for (const int inward : {1, -1}) {
    const Range whole = range;
    const Integer end = inward > 0 ? whole.least : whole.most;
    const auto can_cut = [&](Integer count) {
      const Integer last = end + inward * (count - 1);
      range = {std::min(end, last), std::max(end, last)};
      const std::optional<Range> rests = inequality.range_of_rests(ranges);
      return !rests || rests->least > room;
    };
    Range count{0, can_cut(1) ? whole.most - whole.least : 0};
    while (count.least < count.most) {
      const Integer middle = count.most - (count.most - count.least) / 2;
      count = can_cut(middle) ? Range{middle, count.most} : Range{count.least, middle - 1};
    }
    range = whole;
    (inward > 0 ? range.least : range.most) += inward * count.least;
  }
}

}  // namespace

Narrower::Narrower(const Problem& problem, Terms objective, const std::vector<Formula>& limits)
    : problem_(problem),
      starts_{0},
      shares_(problem.quantities.size()),
      conflicts_(problem.sizes.size()),
      slot_loads_(problem.sizes.size()) {
  for (const std::size_t size : problem.sizes) {
    starts_.push_back(starts_.back() + size);
  }
  add_row(at_most_zero(objective, problem));
  objective_constant_ = rows_.front().inequality.constant;
  for (const Formula& limit : limits) {
    for (Inequality& inequality : inequalities_of(limit, problem)) {
      add_row(std::move(inequality));
    }
  }
  first_range_row_ = rows_.size();
  for (const std::size_t quantity : ranged_) {
    if (problem.quantities[quantity].is_sum()) {
      rows_.push_back({{.sums = {{1, quantity}}}});
      rows_.push_back({{.sums = {{-1, quantity}}}});
    }
  }
  for (const Quantity& quantity : problem.quantities) {
    for (const Table& part : quantity.parts) {
      if (part.slots.size() > 1) {
        coupled_.push_back(&part);
      }
    }
  }
}

void Narrower::add_row(Inequality inequality) {
  Row& row = rows_.emplace_back(Row{std::move(inequality)});
  for (const Inequality::Rest& rest : row.inequality.rests) {
    for (const Term& term : rest.formula) {
      if (term.kind == Term::Kind::quantity && !problem_.quantities[term.value].late) {
        add_once(ranged_, term.value);
        if (!rest.is_remainder) {
          add_once(row.quantities, term.value);
        }
      }
    }
  }
}

std::optional<Hints> Narrower::narrow(Region& region, Integer ceiling) {
  rows_.front().inequality.constant =
      objective_constant_ - ceiling * rows_.front().inequality.scale;
  Hints hints{std::vector<double>(starts_.back()), std::vector<double>(problem_.sizes.size())};
  if (!project_tables(region.domains) || !propagate(region) || !apply_blend(region, hints)) {
    return std::nullopt;
  }
  for (const Row& row : rows_) {
    if (row.is_vague) {
      hints.vague.insert(hints.vague.end(), row.quantities.begin(), row.quantities.end());
    }
  }
  return hints;
}

// Without coupling the first call serves for all, since a search begins with the whole region.
bool Narrower::project_tables(Domains& domains) {
  if (is_projected_ && coupled_.empty()) {
    return true;
  }
  for (std::size_t index = 0; index < shares_.size(); ++index) {
    const Quantity& quantity = problem_.quantities[index];
    shares_[index].assign(starts_.back(), {});
    for (const Table& part : quantity.parts) {
      if (!project(quantity, part, domains, shares_[index])) {
        return false;
      }
    }
  }
  for (Row& row : rows_) {
    load_row(row, domains);
  }
  is_projected_ = true;
  return true;
}

// Charges a table to its most open slot. That is exact once its other slots are settled.
bool Narrower::project(const Quantity& quantity, const Table& table, Domains& domains,
                       std::vector<Range>& shares) const {
  std::size_t owner = table.slots.front();
  for (const std::size_t slot : table.slots) {
    owner = std::popcount(domains[slot]) > std::popcount(domains[owner]) ? slot : owner;
  }
  std::vector<Range> found(problem_.sizes[owner]);
  Mask possible = 0;
  for (std::size_t entry = 0; entry < table.values.size(); ++entry) {
    bool is_open = table.values[entry].has_value();
    std::size_t own = 0;
    problem_.for_each_of_entry(table, entry, [&](std::size_t slot, std::size_t alternative) {
      is_open = is_open && (domains[slot] & only(alternative)) != 0;
      own = slot == owner ? alternative : own;
    });
    if (is_open) {
      const Range value{*table.values[entry], *table.values[entry]};
      found[own] = (possible & only(own)) != 0 ? hull(found[own], value) : value;
      possible |= only(own);
    }
  }
  for_each_in(possible, [&](std::size_t alternative) {
    Range& share = shares[index_of(owner, alternative)];
    share = combined(quantity, share, found[alternative]);
  });
  domains[owner] = possible;
  return possible != 0;
}

void Narrower::load_row(Row& row, const Domains& domains) const {
  row.loads.assign(starts_.back(), 0);
  for (const auto& [factor, quantity] : row.inequality.sums) {
    for (std::size_t index = 0; index < row.loads.size(); ++index) {
      const Range& share = shares_[quantity][index];
      row.loads[index] += factor * (factor > 0 ? share.least : share.most);
    }
  }
  row.grain = 0;
  for (std::size_t slot = 0; slot < domains.size() && row.grain != 1; ++slot) {
    const Integer least = loads_of(row, slot, domains[slot]).least;
    for_each_in(domains[slot], [&](std::size_t alternative) {
      row.grain = common_divisor(row.grain, row.loads[index_of(slot, alternative)] - least);
    });
  }
}

Range Narrower::loads_of(const Row& row, std::size_t slot, Mask domain) const {
  const Integer* const loads = &row.loads[index_of(slot, 0)];
  Range range{loads[first_of(domain)], loads[first_of(domain)]};
  for_each_in(domain & (domain - 1), [&](std::size_t alternative) {
    range = hull(range, {loads[alternative], loads[alternative]});
  });
  return range;
}

bool Narrower::propagate(Region& region) {
  for (Domains before; before != region.domains;) {
    before = region.domains;
    for (const Clause& clause : problem_.clauses) {
      if (!apply_clause(clause, region.domains)) {
        return false;
      }
    }
    for (const std::size_t quantity : ranged_) {
      if (!apply_range(quantity, region)) {
        return false;
      }
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
      Inequality& inequality = rows_[index].inequality;
      if (index >= first_range_row_) {
        const Range range = region.ranges[inequality.sums.front().quantity];
        inequality.constant = inequality.sums.front().factor > 0 ? -range.most : range.least;
      }
      if (!apply_row(rows_[index], region)) {
        return false;
      }
    }
  }
  return true;
}

bool Narrower::apply_clause(const Clause& clause, Domains& domains) {
  const Literal* last_hope = nullptr;
  for (const Literal& literal : clause) {
    if ((domains[literal.slot] & literal.mask) != 0 &&
        std::exchange(last_hope, &literal) != nullptr) {
      return true;
    }
  }
  if (last_hope != nullptr) {
    domains[last_hope->slot] &= last_hope->mask;
    return true;
  }
  for (const Literal& literal : clause) {
    ++conflicts_[literal.slot];
  }
  return false;
}

bool Narrower::apply_range(std::size_t quantity, Region& region) const {
  const Quantity& about = problem_.quantities[quantity];
  Range& range = region.ranges[quantity];
  Range total;
  for (std::size_t slot = 0; slot < region.domains.size(); ++slot) {
    std::optional<Range> of_slot;
    for_each_in(region.domains[slot], [&](std::size_t alternative) {
      const Range share = shares_[quantity][index_of(slot, alternative)];
      if (about.is_greatest && share.least > range.most) {
        region.domains[slot] &= ~only(alternative);
      } else {
        of_slot = hull(of_slot.value_or(share), share);
      }
    });
    if (!of_slot) {
      return false;
    }
    total = combined(about, total, *of_slot);
  }
  range = {std::max(range.least, total.least), std::min(range.most, total.most)};
  return range.least <= range.most;
}

bool Narrower::apply_row(Row& row, Region& region) {
  Domains& domains = region.domains;
  row.room = -row.inequality.constant;
  row.spread = 0;
  for (std::size_t slot = 0; slot < domains.size(); ++slot) {
    slot_loads_[slot] = loads_of(row, slot, domains[slot]);
    row.room -= slot_loads_[slot].least;
    row.spread += slot_loads_[slot].most - slot_loads_[slot].least;
  }
  std::optional<Range> rests = row.inequality.range_of_rests(region.ranges);
  if (rests && rests->least <= row.room && rests->most > row.room) {
    for (const std::size_t quantity : row.quantities) {
      const Range before = region.ranges[quantity];
      shave(row.inequality, row.room, quantity, region.ranges);
      if (region.ranges[quantity].most != before.most && !apply_range(quantity, region)) {
        return false;
      }
    }
    rests = row.inequality.range_of_rests(region.ranges);
  }
  if (!rests || rests->least > row.room) {
    return false;
  }
  row.is_vague = rests->least < rests->most && rests->most + row.spread > row.room;
  row.room -= rests->least;
  row.room -= row.grain > 1 ? row.room % row.grain : 0;
  for (std::size_t slot = 0; slot < domains.size(); ++slot) {
    const Integer most = slot_loads_[slot].least + row.room;
    for_each_in(slot_loads_[slot].most > most ? domains[slot] : 0, [&](std::size_t alternative) {
      domains[slot] &=
          row.loads[index_of(slot, alternative)] > most ? ~only(alternative) : ~Mask{0};
    });
    if (domains[slot] == 0) {
      return false;
    }
  }
  return true;
}

// Each row may leave room by itself, and yet all of them together none.
bool Narrower::apply_blend(Region& region, Hints& hints) {
  Domains& domains = region.domains;
  std::vector<const Row*> tight;
  knapsacks_.capacities.clear();
  for (const Row& row : rows_) {
    if (row.spread > row.room) {
      tight.push_back(&row);
      knapsacks_.capacities.push_back(static_cast<double>(row.room) /
                                      static_cast<double>(row.spread));
    }
  }
  if (tight.empty()) {
    return true;
  }
  std::vector<std::size_t> open;
  knapsacks_.group_ends.clear();
  std::size_t items = 0;
  for (std::size_t slot = 0; slot < domains.size(); ++slot) {
    if (has_several(domains[slot])) {
      open.push_back(slot);
      items += static_cast<std::size_t>(std::popcount(domains[slot]));
      knapsacks_.group_ends.push_back(items);
    }
  }
  knapsacks_.loads.resize(items * tight.size());
  for (std::size_t index = 0; index < tight.size(); ++index) {
    const Row& row = *tight[index];
    const double scale = 1 / static_cast<double>(row.spread);
    std::size_t item = 0;
    for (const std::size_t slot : open) {
      const Range loads = loads_of(row, slot, domains[slot]);
      hints.spreads[slot] += static_cast<double>(loads.most - loads.least) * scale;
      for_each_in(domains[slot], [&](std::size_t alternative) {
        const Integer load = row.loads[index_of(slot, alternative)] - loads.least;
        knapsacks_.loads[item++ * tight.size() + index] = static_cast<double>(load) * scale;
      });
    }
  }

  const std::optional<std::vector<double>> burdens = weigh_items(knapsacks_);
  if (!burdens) {
    return false;
  }
  std::size_t item = 0;
  bool has_changed = false;
  for (const std::size_t slot : open) {
    for_each_in(domains[slot], [&](std::size_t alternative) {
      const double burden = (*burdens)[item++];
      hints.burdens[index_of(slot, alternative)] = burden;
      if (burden > 1) {
        domains[slot] &= ~only(alternative);
        has_changed = true;
      }
    });
    if (domains[slot] == 0) {
      return false;
    }
  }
  return !has_changed || propagate(region);
}

}  // namespace sde::choose
