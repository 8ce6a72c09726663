#include "choose/quantities.hpp"

#include <algorithm>

#include "check/check.hpp"
#include "choose/messages.hpp"
#include "choose/search.hpp"
#include "emit/emit.hpp"

namespace sde::choose {
namespace {

constexpr std::size_t kMostEntries = 1024;
// Checking a combination takes about as long as this many steps of the search.
constexpr std::uint64_t kStepsOfCheck = 20;

}  // namespace

Appraiser::Appraiser(Library& library, const Problem& rules, const Target& target, Policy policy,
                     const Sources& sources, Budget& budget, Diagnostics& diagnostics)
    : library_(library),
      rules_(rules),
      target_(target),
      policy_(policy),
      sources_(sources),
      budget_(budget),
      diagnostics_(diagnostics) {
  for (std::size_t slot = 0; slot < library.slots.size(); ++slot) {
    for (const Alternative& alternative : library.slots[slot].alternatives) {
      for (const FileId id : alternative) {
        const syntax::File& file = library.files[id];
        for (const syntax::Cost& cost : file.costs) {
          owners_[&cost] = slot;
        }
        for (const syntax::NamedType& type : file.types) {
          if (!file.is_specification) {
            implementers_[{library.slots[slot].name, type.name.text}] = slot;
          }
        }
        if (!file.references.empty()) {
          slots_with_references_.insert(slot);
        }
      }
    }
  }
}

Appraiser::Appraisal Appraiser::appraise(const Choice& choice, bool checks_c_names) {
  budget_.spend(kStepsOfCheck);
  {
    const Selection selection(library_.files, library_.files_of(choice));
    const auto attempt = [&](Diagnostics& diagnostics) -> std::optional<Appraisal> {
      std::vector<check::StatedCost> costs;
      const auto program = check::check(selection.view(), target_, policy_, diagnostics, &costs);
      if (program && checks_c_names) {
        emit::check_names(*program, diagnostics);
      }
      if (!program || diagnostics.errors_reported() != 0) {
        return std::nullopt;
      }
      Appraisal appraisal(choice.size());
      for (const check::StatedCost& cost : costs) {
        add_amounts(cost, program->model, appraisal);
      }
      return appraisal;
    };
    // The warnings of a combination that is only being tried would be noise.
    try {
      Diagnostics unheard;
      if (std::optional<Appraisal> appraisal = attempt(unheard)) {
        return std::move(*appraisal);
      }
    } catch (const TooManyErrors&) {
      attempt(diagnostics_);
      throw;
    }
    attempt(diagnostics_);
  }
  refuse(choice);
}

void Appraiser::add_amounts(const check::StatedCost& cost, const Model& model,
                            Appraisal& appraisal) const {
  for (std::size_t piece = 0; piece <= cost.pieces.size(); ++piece) {
    const auto& [value, reliance] = piece == 0 ? cost.whole : cost.pieces[piece - 1];
    Amount amount{cost.written->name.text, piece, value};
    if (reliance.includes_references) {
      amount.slots.assign(slots_with_references_.begin(), slots_with_references_.end());
    }
    for (const TypeId id : reliance.types) {
      const Type& type = model.types[id];
      const auto found = implementers_.find({model.modules[type.module].name.text, type.name.text});
      if (found != implementers_.end()) {
        amount.slots.push_back(found->second);
      }
    }
    appraisal[owners_.at(cost.written)].push_back(std::move(amount));
  }
}

void Appraiser::refuse(const Choice& choice) {
  std::string paths;
  for (const std::string_view path :
       implementations_among(library_.files_of(choice), library_, sources_)) {
    paths.append(paths.empty() ? "" : " ").append(path);
  }
  // The command line's questions are the last file, and their text comes after every other's.
  const auto is_in_library = [&](const Diagnostic& error) {
    return error.main.severity == Severity::error &&
           error.main.span.file + 1 < library_.files.size();
  };
  if (!paths.empty() && std::ranges::any_of(diagnostics_.all(), is_in_library)) {
    diagnostics_.report({}, kFaultyCombination, paths).note({}, kHowToRuleOut);
  }
  throw Refused();
}

Integer Appraiser::add_up(const std::vector<Amount>& amounts, Wanted wanted, Integer total) {
  for (const Amount& amount : amounts) {
    if (amount.is(wanted)) {
      total = wanted.is_greatest ? std::max(total, amount.value) : total + amount.value;
    }
  }
  return total;
}

std::vector<Quantity> Appraiser::tabulate(const std::vector<Wanted>& wanted) {
  std::vector<Quantity> quantities;
  quantities.reserve(wanted.size());
  for (const Wanted one : wanted) {
    quantities.push_back(tabulate_one(one));
  }
  for (std::size_t index = 0; index < wanted.size(); ++index) {
    if (quantities[index].late && wanted[index].is_size) {
      quantities[index].floor = quantities.size();
      quantities.push_back(floor_of(wanted[index]));
    }
  }
  return quantities;
}

// A struct may hold a type of every module, and yet each of its members depend on few.
Quantity Appraiser::floor_of(Wanted size) {
  const std::vector<Amount> sample = samples_.front().second[Library::kCommon];
  Quantity floor;
  for (const Amount& amount : sample) {
    size.piece = amount.piece;
    if (amount.piece == 0 || !amount.is(size)) {
      continue;
    }
    if (std::optional<Table> part = tabulate_slot(size, Library::kCommon)) {
      floor.parts.push_back(std::move(*part));
    }
  }
  return floor;
}

Quantity Appraiser::tabulate_one(Wanted wanted) {
  std::set<std::size_t> stating;
  for (const auto& [cost, slot] : owners_) {
    if (cost->name.text == wanted.cost) {
      stating.insert(slot);
    }
  }
  Quantity quantity{wanted.is_greatest};
  for (const std::size_t slot : stating) {
    std::optional<Table> part = tabulate_slot(wanted, slot);
    if (!part) {
      return {.late = on_demand(wanted), .is_never_negative = wanted.is_size || wanted.is_greatest};
    }
    quantity.parts.push_back(std::move(*part));
  }
  return quantity;
}

std::function<Integer(const Choice&)> Appraiser::on_demand(Wanted wanted) {
  return [this, wanted, totals = std::map<Choice, Integer>()](const Choice& choice) mutable {
    const auto [total, is_new] = totals.try_emplace(choice);
    for (const std::vector<Amount>& amounts : is_new ? appraise(choice) : Appraisal()) {
      total->second = add_up(amounts, wanted, total->second);
    }
    return total->second;
  };
}

// Which slots matter shows only as their alternatives are tried, so the table grows until no entry
// relies on a slot outside it. Nothing if it grows too large.
std::optional<Table> Appraiser::tabulate_slot(Wanted wanted, std::size_t slot) {
  for (std::set<std::size_t> relied_on{slot};;) {
    Table table;
    std::size_t entries = 1;
    for (const std::size_t other : relied_on) {
      if (rules_.sizes[other] > 1) {
        table.slots.push_back(other);
        entries *= rules_.sizes[other];
      }
      if (entries > kMostEntries) {
        return std::nullopt;
      }
    }
    if (table.slots.empty()) {
      table.slots.push_back(slot);
    }
    table.values.resize(entries);
    if (fill(table, wanted, slot, relied_on)) {
      return table;
    }
  }
}

// False as soon as `relied_on` has grown. One sample usually serves many tables.
bool Appraiser::fill(Table& table, Wanted wanted, std::size_t slot,
                     std::set<std::size_t>& relied_on) {
  const std::size_t known = relied_on.size();
  std::size_t entered = 0;
  for (std::size_t entry = 0;; ++entry) {
    for (; entered < samples_.size(); ++entered) {
      const auto& [choice, appraisal] = samples_[entered];
      table.values[rules_.index_in(table, choice)] = add_up(appraisal[slot], wanted);
      for (const Amount& amount : appraisal[slot]) {
        if (amount.is(wanted)) {
          relied_on.insert(amount.slots.begin(), amount.slots.end());
        }
      }
    }
    if (entry == table.values.size() || relied_on.size() > known) {
      return relied_on.size() == known;
    }
    if (!table.values[entry]) {
      Domains domains = rules_.all_alternatives();
      rules_.for_each_of_entry(table, entry, [&](std::size_t other, std::size_t alternative) {
        domains[other] = only(alternative);
      });
      if (const auto choice = find_any(rules_, {}, domains, samples_.size(), budget_)) {
        samples_.emplace_back(*choice, appraise(*choice));
      }
    }
  }
}

std::vector<std::string_view> implementations_among(const std::vector<FileId>& ids,
                                                    const Library& library,
                                                    const Sources& sources) {
  std::vector<std::string_view> paths;
  for (const FileId id : ids) {
    // The file of the command line's questions has no name, and no path.
    if (!library.files[id].is_specification && !library.files[id].stem.empty()) {
      paths.push_back(sources.path(id));
    }
  }
  return paths;
}

}  // namespace sde::choose
