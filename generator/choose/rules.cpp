#include "choose/rules.hpp"

#include <algorithm>
#include <map>

#include "check/costs.hpp"
#include "choose/messages.hpp"
#include "diagnostics/spelling.hpp"

namespace sde::choose {
namespace {

using syntax::File;

void add_literal(Clause& clause, Literal literal) {
  const auto same = std::ranges::find(clause, literal.slot, &Literal::slot);
  if (same != clause.end()) {
    same->mask |= literal.mask;
  } else {
    clause.push_back(literal);
  }
}

class Legislator {
 public:
  Legislator(const Library& library, Diagnostics& diagnostics)
      : library_(library),
        diagnostics_(diagnostics),
        places_(library.files.size()),
        reasons_(library.slots.size()) {
    for (std::size_t slot = 0; slot < library.slots.size(); ++slot) {
      const std::vector<Alternative>& alternatives = library.slots[slot].alternatives;
      for (std::size_t index = 0; index < alternatives.size(); ++index) {
        for (const FileId id : alternatives[index]) {
          places_[id] = {slot, places_[id].mask | only(index)};
        }
      }
      if (library.slots[slot].specification != kNoFile) {
        specifications_[library.slots[slot].name] = library.slots[slot].specification;
      }
    }
  }

  std::vector<Rule> list() {
    for (const File& file : library_.files) {
      if (places_[file.id].mask == 0) {
        continue;
      }
      for (const syntax::Relation& relation : file.relations) {
        add_relation(file, relation);
      }
      add_imports(file);
      add_references(file);
    }
    // A module that was not given is there only for the sake of some other file.
    for (const auto& [name, id] : specifications_) {
      if (!is_always_there(id)) {
        Clause& reasons = reasons_[places_[id].slot];
        add_literal(reasons, without(id));
        rules_.push_back({reasons});
      }
    }
    return std::move(rules_);
  }

 private:
  [[nodiscard]] Literal without(FileId id) const { return {places_[id].slot, ~places_[id].mask}; }

  [[nodiscard]] bool is_always_there(FileId id) const {
    const auto count = static_cast<std::size_t>(std::popcount(places_[id].mask));
    return count == library_.slots[places_[id].slot].alternatives.size();
  }

  void add_rule(FileId id, Literal consequence, Span span) {
    rules_.push_back({{without(id)}, span});
    add_literal(rules_.back().clause, consequence);
  }

  void add_relation(const File& file, const syntax::Relation& relation) {
    Clause needed{without(file.id)};
    for (std::size_t index = 0; index < relation.names.size(); ++index) {
      for (const FileId other : files_named(file, relation, index)) {
        if (relation.is_exclusion) {
          add_rule(file.id, without(other), relation.spans[index]);
        } else {
          add_literal(needed, places_[other]);
          add_reason(file, library_.modules[other]);
        }
      }
    }
    if (!relation.is_exclusion) {
      rules_.push_back({needed, relation.span});
    }
  }

  std::vector<FileId> files_named(const File& own, const syntax::Relation& relation,
                                  std::size_t index) {
    const std::string& name = relation.names[index];
    std::vector<FileId> named;
    bool is_known = false;
    for (const File& file : library_.files) {
      const syntax::Directive* line = file.find(syntax::Directive::Kind::implements);
      const std::string_view module =
          line != nullptr ? line->argument.text : library_.modules[file.id];
      if (&file != &own && check::means_file(name, module, file)) {
        is_known = is_known || relation.is_exclusion || specifications_.contains(module);
        if (places_[file.id].mask != 0) {
          named.push_back(file.id);
        }
      }
    }
    if (!is_known && named.empty()) {
      ClosestName closest(std::string_view(name).substr(name.rfind('.') + 1));
      for (const File& file : library_.files) {
        if (!file.is_specification && places_[file.id].mask != 0) {
          closest.consider(file.stem);
        }
      }
      diagnostics_.report(relation.spans[index], kUnknownImplementation, name)
          .suggest(closest.best());
    }
    return named;
  }

  void add_imports(const File& file) {
    for (const Name& module : file.imports()) {
      add_rule(file.id, places_[specifications_.find(module.text)->second], module.span);
      if (!file.is_specification || is_always_there(file.id)) {
        add_reason(file, module.text);
      }
    }
  }

  [[nodiscard]] std::set<FileId> specifications_reached(std::string_view module) const {
    std::set<FileId> reached;
    for (std::vector<std::string_view> waiting{module}; !waiting.empty();) {
      const auto found = specifications_.find(waiting.back());
      waiting.pop_back();
      if (found != specifications_.end() && reached.insert(found->second).second) {
        for (const Name& imported : library_.files[found->second].imports()) {
          waiting.push_back(imported.text);
        }
      }
    }
    return reached;
  }

  // What an .imp file's own module brings along is no reason, or a cycle would justify itself.
  void add_reason(const File& file, std::string_view module) {
    const std::set<FileId> own = specifications_reached(
        is_always_there(file.id) ? std::string_view() : library_.modules[file.id]);
    for (const FileId id : specifications_reached(module)) {
      if (!own.contains(id)) {
        add_literal(reasons_[places_[id].slot], places_[file.id]);
      }
    }
  }

  // A configuration has at most one `references` block.
  void add_references(const File& file) {
    if (!file.references.empty()) {
      for (const FileId other : with_references_) {
        add_rule(file.id, without(other), file.references.front().span);
      }
      with_references_.push_back(file.id);
    }
  }

  const Library& library_;
  Diagnostics& diagnostics_;
  // For each file, the alternatives that have it.
  std::vector<Literal> places_;
  std::map<std::string, FileId, std::less<>> specifications_;
  // For each slot, the alternatives of others that ask for its module.
  std::vector<Clause> reasons_;
  std::vector<FileId> with_references_;
  std::vector<Rule> rules_;
};

}  // namespace

std::vector<Rule> list_rules(const Library& library, Diagnostics& diagnostics) {
  return Legislator(library, diagnostics).list();
}

}  // namespace sde::choose
